// Values that lanes take out of a loop at different times.

// The phi is removed before si-fold-operands, which then reads the SGPR after
// the loop, when it holds the value of the lane that left last.
let Unproved = "control flow" in
def loop_exit_copy_to_pinned_move : Repair<
  "an SGPR or its copy on the way out of a divergent loop => a move that stays",
  (defs root:$dst),
  (match (PHI $dst, GIVariadic<1, 0>:$inputs):$phi,
         [{ return !findEscapingScalars(C, *${phi}).empty(); }]),
  (apply [{ pinEscapingScalars(C, *${phi}); }])>;

// A waterfall loop ends with no lane on, and the next block restores EXEC. Phi
// elimination and the register allocator put their copies before a terminator,
// but after a plain write of EXEC that begins a block, as SelectionDAG makes it.
let Unproved = "control flow" in
def waterfall_terminator_to_move : Repair<
  "the terminator that restores EXEC after a waterfall loop => a plain move",
  (defs root:$restore),
  (match (AnyOf<[S_MOV_B32_term, S_MOV_B64_term]> $exec, $saved):$restore,
         [{ return beginsBlock(*${restore}); }]),
  (apply [{ C.Helper.replaceOpcodeWith(*${restore}, plainMoveFor(*${restore})); }])>;
