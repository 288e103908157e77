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

#endif
