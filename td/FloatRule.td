#ifndef FLOAT_RULE_TD
#define FLOAT_RULE_TD

// A rule whose truth rests on floating-point arithmetic.
class FloatRule<string identity, dag operands, dag matcher, dag applier>
    : Rule<identity, operands, matcher, applier> {
  let Unproved = "floating-point arithmetic and modes are not modelled";
}

def float_min : AnyOf<[G_FMINNUM, G_FMINNUM_IEEE]>;
def float_max : AnyOf<[G_FMAXNUM, G_FMAXNUM_IEEE]>;
def opcode_matchinfo : GIDefMatchData<"unsigned">;

defvar packed_float_instruction = (either
  (match (AnyOf<[V_PK_ADD_F32, V_PK_MUL_F32]> $dst, $xmods, $x, $ymods, $y,
             $clamp, $sel, $selhi, $neg, $neghi)),
  (match (V_PK_FMA_F32 $dst, $xmods, $x, $ymods, $y, $zmods, $z,
             $clamp, $sel, $selhi, $neg, $neghi)));

#endif
