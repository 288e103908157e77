// Instructions that work on two floats at once. Stock already does for halves
// what these rules do for 32 bits.

def gather_matchinfo : GIDefMatchData<"GatheredPair">;

// The legalizer takes a vector subtraction apart, and stock's combiner would
// turn x + -y back into one.
let Predicates = [Has<"PackedFp32Ops">] in
def packed_difference_to_fma : FloatRule<
  "x - y => fma y, -1, x, for pairs of floats",
  (defs root:$dst),
  (match (G_FSUB $dst, $x, $y):$difference,
         [{ return isCheaperPacked(C, *${difference}); }]),
  (apply [{ C.replace(${dst}, C.B.buildFMA(C.type(${dst}), ${y},
      C.B.buildFConstant(C.type(${dst}), -1.0), ${x},
      ${difference}->getFlags())); }])>;

// Each lane of a packed instruction can read either half of a register pair.
// gfx1250 reads only one half of a pair of SGPRs.
let Predicates = [Has<"Gfx90aInsts">] in
def gathered_pair_to_op_sel : FloatRule<
  "pk_op {x, x} => pk_op x op_sel_hi:0; so too the halves of a pair exchanged",
  (defs root:$dst, gather_matchinfo:$gather),
  (match packed_float_instruction,
         [{ return matchGatheredPair(C, *C.def(${dst}), ${gather}); }]),
  (apply [{ selectHalves(C, ${gather}); }])>;
