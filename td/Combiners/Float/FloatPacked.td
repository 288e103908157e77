// Instructions that work on two values at once.

def gather_matchinfo : GIDefMatchData<"GatheredPair">;

// The legalizer takes a vector subtraction apart, and stock's combiner would
// turn x + -y back into one.
let Predicates = [Has<"PackedFp32Ops">] in
def packed_difference_to_fma : Rule<
  "x - y => fma y, -1, x, for pairs of floats",
  (defs root:$dst),
  (match (G_FSUB $dst, $x, $y):$difference,
         [{ return isCheaperPacked(C, *${difference}); }]),
  (apply (FConstant<"-1.0"> GITypeOf<"$dst">:$minus_one),
         (G_FMA $dst, $y, $minus_one, $x, (MIFlags $difference)))>;

// Each lane of a packed instruction can read either half of a register pair.
// gfx1250 reads only one half of a pair of SGPRs.
let Predicates = [Has<"Gfx90aInsts">] in
def gathered_pair_to_op_sel : Rule<
  "pk_op {x, x} => pk_op x op_sel_hi:0; so too the halves of a pair exchanged",
  (defs root:$dst, gather_matchinfo:$gather),
  (match packed_float_instruction,
         [{ return matchGatheredPair(C, *C.def(${dst}), ${gather}); }]),
  (apply [{ selectHalves(C, ${gather}); }])>;

// Stock does this for the high half, and misses the low one.
def repeated_half_to_op_sel : Rule<
  "pk_op {low x, low x} => pk_op x op_sel_hi:0, for 16-bit lanes; so too other halves of x",
  (defs root:$dst, readers_matchinfo:$readers,
        GIDefMatchData<"HalvesOfWord">:$halves),
  (match (Commuted<[V_AND_B32_e64]> $low, $mask, $x),
         (V_LSHL_OR_B32_e64 $dst, $y, $amount, $low),
         [{ return matchHalvesOfWord(C, ${dst}, ${halves}) &&
                   matchPackedReaders(C, ${dst}, ${readers}); }]),
  (apply [{ readHalves(C, ${readers}, ${halves}); }])>;

let Predicates = [Has<"RealTrue16">],
    Unproved = "the prover has no 16-bit registers" in
def repeated_short_register_to_op_sel : Rule<
  "pk_op {h, h} => pk_op {h, undef} op_sel_hi:0, for a 16-bit register",
  (defs root:$pair, readers_matchinfo:$readers),
  (match (wip_match_opcode REG_SEQUENCE):$pair,
         [{ return repeatsShortRegister(C, *${pair}) &&
                   matchPackedReaders(C, ${pair}->getOperand(0), ${readers}); }]),
  (apply [{ dropHighHalf(C, *${pair}, ${readers}); }])>;

// Stock does not know that these are canonical, and takes a v_perm_b32, whose
// selector needs a move before gfx10.
let Predicates = [Has<"Vop3p">],
    Unproved = "the prover has no model of v_pack_b32_f16" in
def canonical_halves_to_pack : Rule<
  "{x, y} => v_pack x, y, for exp2, ldexp, converted integers and selected constants",
  (defs root:$dst),
  (match (G_BUILD_VECTOR v2i16:$dst, $low, $high),
         [{ return isCheaperAsPack(C, ${low}, ${high}); }]),
  (apply [{ C.replace(${dst}, buildFloatPack(C, ${low}, ${high})); }])>;

// An instruction on one half can read either, and has both modifiers.
// SelectionDAG does it too.
def lone_lane_to_short_operation : Rule<
  "(x op y)[k] => x[k] op y[k], for halves, if nothing reads the other lanes",
  (defs root:$dst),
  (match (G_EXTRACT_VECTOR_ELT f16:$dst, $vector, $k):$extract,
         [{ return readsLoneLane(C, *${extract}); }]),
  (apply [{ C.replace(${dst}, buildOnLane(C, *C.def(${vector}), ${k})); }])>;
