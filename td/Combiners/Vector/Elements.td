// Bytes and halves as fields of the registers that hold them.

// Stock picks the dword with compares and masks the index. Of a loaded vector it
// loads the one element, which the scalar unit cannot do.
def short_element_to_shift : Rule<
  "v[i] => trunc (v >> i * size), for bytes or halves in at most 64 bits",
  (defs root:$dst),
  (match (G_EXTRACT_VECTOR_ELT $dst, $v, i32:$index),
         [{ return fitsOneShift(C, ${v}) && !C.constant(${index}); }]),
  (apply [{ C.replace(${dst}, buildShiftedElement(C, ${v}, ${index})); }])>;

// One v_bfi_b32 for each dword.
def short_insert_to_masked_merge : Rule<
  "v[i] = x => (x in place & m) | (v & ~m), for bytes or halves in at most 64 bits",
  (defs root:$dst),
  (match (G_INSERT_VECTOR_ELT $dst, $v, $x, i32:$index),
         [{ return fitsOneShift(C, ${v}) && !C.constant(${index}); }]),
  (apply [{ C.replace(${dst}, buildMergedElement(C, ${v}, ${x}, ${index})); }])>;

// Stock masks and shifts the dword, in which no rule for pairs sees the halves.
let Predicates = [Has<"Vop3p">] in
def half_insert_to_pair : Rule<
  "v[k] = x => the pairs of v, with x in one of them, for 4, 8 or 16 halves",
  (defs root:$dst),
  (match (G_INSERT_VECTOR_ELT $dst, $v, i16:$x, $index),
         [{ unsigned Lanes = C.type(${v}).getNumElements();
            return is_contained({4U, 8U, 16U}, Lanes) &&
                   C.constantBelow(${index}, Lanes); }],
         [{ auto &Guess = C.analysis<ScalarGuess>();
            return !Guess.isScalar(${v}) && !Guess.isScalar(${x}); }]),
  (apply [{ C.replace(${dst}, buildWithHalf(C, ${v}, ${x}, ${index})); }])>;

// The legalizer splits a vector anew for each element, which hides from later
// rules that two halves come from one register.
def repeated_split_to_first : Rule<
  "unmerge x; unmerge x => one; so too the bitcast of a vector",
  (defs root:$split, GIDefMatchData<"const MachineInstr *">:$first),
  (match (wip_match_opcode G_UNMERGE_VALUES, G_BITCAST):$split,
         [{ ${first} = findEarlierSplit(C, *${split});
            return ${first} != nullptr; }]),
  (apply [{ replaceWithResultsOf(C, *${split}, *${first}); }])>;

// A vector of bytes or of booleans is taken apart and packed again this way.
// Later the scalar extracts are already selected.
def rejoined_fields_to_mask : Rule<
  "(x >> n & j) | (x >> n & k) => x >> n & (j | k), however each field gets there",
  (defs root:$dst, GIDefMatchData<"ShiftedBits">:$bits),
  (match (G_OR $dst, $a, $b),
         [{ return matchRejoinedFields(C, ${a}, ${b}, ${bits}); }]),
  (apply [{ C.replace(${dst}, buildShiftedBits(C, C.type(${dst}), ${bits})); }])>;

// The scalar unit has no packed arithmetic: it needs five to seven instructions
// for one, and then a move. A long vector that is put together only to be moved
// is put together twice.
let Unproved = "it chooses banks, and changes no value" in
def uniform_vector_to_vgprs : Rule<
  "a uniform packed operation, variable extract or indexed insert that ends in VGPRs => the vector bank",
  (defs root:$dst),
  (match (either
           (match (AnyOf<[G_ADD, G_SUB, G_MUL, G_SHL, G_LSHR, G_ASHR, G_SMIN, G_SMAX,
                          G_UMIN, G_UMAX]> v2i16:$dst, $x, $y)),
           (match (G_INSERT_VECTOR_ELT $dst, $v, $x, $index),
                  [{ return isLongGatheredVector(C, ${v}); }]),
           (match (either (match (int_amdgcn_ubfe i32:$dst, $x, $n, $w)),
                          (match (int_amdgcn_sbfe i32:$dst, $x, $n, $w))),
                  [{ return (!C.constant(${n}) || !C.constant(${w})) &&
                            all_of(C.MRI.use_nodbg_instructions(${dst}.getReg()),
                                   IsaPred<GStore>); }])),
         [{ return isScalarOnlyToBeMoved(C, ${dst}); }]),
  (apply [{ moveToVectorBank(C, ${dst}); }])>;

def elements_pre_legalizer : GICombineGroup<[
  short_element_to_shift, short_insert_to_masked_merge]>;

def elements_post_legalizer : GICombineGroup<[
  repeated_split_to_first, rejoined_fields_to_mask, uniform_vector_to_vgprs]>;
