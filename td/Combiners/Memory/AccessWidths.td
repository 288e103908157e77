// The width of memory accesses.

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
