// Fewer and wider memory accesses.

// Stock copies 8 bytes at a time, and nothing joins scratch accesses later.
def fixed_copy_to_wide_accesses : Rule<
  "memcpy to, from, n => 16-byte loads and stores, for dword-aligned operands",
  (defs root:$copy),
  (match (G_MEMCPY $to, $from, $size, $tail):$copy,
         [{ return isDwordCopy(C, *${copy}); }]),
  (apply [{ replaceWithWideAccesses(C, *${copy}); }])>;

// A wide LDS access that may be unaligned is read in two parts, whose offsets
// reach less far. SelectionDAG infers the alignment too.
def aligned_address_to_access : Rule<
  "an LDS access at a multiple of its size => the same, marked as aligned",
  (defs root:$access),
  (match (AnyOf<[G_LOAD, G_STORE]> $value, $address):$access,
         [{ return isBetterAligned(C, *${access}); }]),
  (apply [{ markAligned(C, *${access}); }])>;

// The scalar registers would first be filled with copies of one another.
def repeated_scalars_to_vector : Rule<
  "vgprs = (build_vector s, s, ...) => build_vector (vgpr = s), (vgpr = s), ...",
  (defs root:$dst),
  (match (G_BUILD_VECTOR $vector, GIVariadic<>:$lanes):$build,
         (COPY $dst, $vector):$copy,
         [{ return isWholeCopy(*${copy}, C.MRI) && C.inVGPR(${dst}) &&
                   C.hasOneUse(${vector}) && repeatsScalar(C, *${build}); }]),
  (apply [{ C.replace(${dst}, buildInVGPRs(C, *${build})); }])>;
