// Values that lanes take out of a loop at different times.

// The phi is removed before si-fold-operands, which then reads the SGPR after
// the loop, when it holds the value of the lane that left last.
let Unproved = "control flow" in
def loop_exit_copy_to_pinned_move : Repair<
  "a copy from an SGPR on its way out of a divergent loop => a move that stays",
  (defs root:$dst),
  (match (PHI $dst, GIVariadic<1, 0>:$inputs):$phi,
         [{ return !findEscapingScalars(C, *${phi}).empty(); }]),
  (apply [{ pinEscapingScalars(C, *${phi}); }])>;

// A waterfall loop ends with no lane on, and a terminator then restores EXEC. If
// the block after that is empty it is removed, and the phi's copy is made before
// the terminator.
let Unproved = "control flow" in
def waterfall_exit_input_to_copy : Repair<
  "phi x, from the empty block after a waterfall loop => phi (a copy of x, made there)",
  (defs root:$dst),
  (match (PHI $dst, GIVariadic<1, 0>:$inputs):$phi,
         [{ return findInputAfterWaterfall(C, *${phi}) != nullptr; }]),
  (apply [{ copyOnEdge(C, *findInputAfterWaterfall(C, *${phi})); }])>;
