// What si-peephole-sdwa mishandles once machine-sink has run.

// To pass the carry in VCC, that pass walks from the sum to the carry's one
// reader, and off the end of the block if the reader has sunk into another.
let Predicates = [Has<"Sdwa">], Unproved = "it only adds a copy" in
def distant_carry_to_copy : Repair<
  "a carry that only another block reads => a copy of it, made there",
  (defs root:$sum),
  (match (AnyOf<[V_ADD_CO_U32_e64, V_SUB_CO_U32_e64]> $sum, $carry, $x, $y, $clamp),
         [{ return findDistantReader(C, ${carry}); }]),
  (apply [{ readThroughCopy(C, *findDistantReader(C, ${carry})); }])>;

// To merge the results of two SDWA instructions it asks for their selections,
// which a compare does not have.
let Predicates = [Has<"Sdwa">], Unproved = "it only adds a copy" in
def merged_lane_mask_to_copy : Repair<
  "x | (the mask of a compare) => x | (a copy of it)",
  (defs root:$or),
  (match (wip_match_opcode V_OR_B32_e32, V_OR_B32_e64):$or,
         [{ return findCompareInput(C, *${or}); }]),
  (apply [{ readThroughCopy(C, *findCompareInput(C, *${or})); }])>;
