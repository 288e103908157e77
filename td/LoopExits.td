// Scalars that lanes take out of a loop at different times.

// The phi is removed before si-fold-operands, which then reads the SGPR after
// the loop, when it holds the value of the lane that left last.
let Unproved = "control flow" in
def loop_exit_copy_to_pinned_move : Repair<
  "a copy from an SGPR on its way out of a divergent loop => a move that stays",
  (defs root:$dst),
  (match (PHI $dst, GIVariadic<1, 0>:$inputs):$phi,
         [{ return !findEscapingScalars(C, *${phi}).empty(); }]),
  (apply [{ pinEscapingScalars(C, *${phi}); }])>;
