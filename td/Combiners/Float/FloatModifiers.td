// Moves a sign change to where it is free: into a constant, or next to an
// instruction that has source modifiers. SelectionDAG does all of these.

// Stock also canonicalizes x, which the IR does not ask for.
let Unproved = "the prover's subtraction must quiet a NaN",
    DiffersInModel = true in
def difference_from_zero_to_negation : Rule<
  "-0 - x => -x, where no reader can tell that x was not quieted or flushed",
  (defs root:$dst),
  (match (G_FSUB $dst, $zero, $x):$old,
         [{ return subtractsFromZero(C, *${old}) &&
                   canPassUnchanged(C, *${old}); }]),
  (apply (G_FNEG $dst, $x, (MIFlags $old)))>;

def sign_logic_to_sign_change : Rule<
  "x ^ sign => -x, x & ~sign => |x|, x | sign => -|x|, for float arithmetic",
  (defs root:$dst),
  (match (either
           (match (Commuted<[G_XOR]> $dst, $x, $k),
                  [{ return isSignMask(C, ${k}); }],
                  (apply (G_FNEG $dst, $x))),
           (match (Commuted<[G_AND]> $dst, $x, $k),
                  [{ return isMagnitudeMask(C, ${k}); }],
                  (apply (G_FABS $dst, $x))),
           (match (Commuted<[G_OR]> $dst, $x, $k),
                  [{ return isSignMask(C, ${k}); }],
                  (apply (G_FABS GITypeOf<"$dst">:$size, $x),
                         (G_FNEG $dst, $size)))),
         [{ return all_of(C.MRI.use_nodbg_operands(${dst}.getReg()),
                          isArithmeticInput); }]),
  (apply)>;

// A division is expanded into steps that have no modifiers, and before gfx10 an
// instruction with a modifier has no room for a literal.
def negated_input_to_negated_constant : Rule<
  "-x * k => x * -k; so too an fma, a quotient and a compare",
  (defs root:$dst),
  (match (G_FNEG $negated, $x),
         (either (match (Commuted<[G_FMUL, G_FDIV]> $dst, $negated, $k)),
                 (match (Commuted<[G_FMA]> f32:$dst, $negated, $k, $addend)),
                 (match (G_FCMP $dst, $predicate, $negated, $k))),
         [{ return isCheaperNegated(C, *C.def(${dst}), ${k}); }]),
  (apply [{ negateBothInputs(C, ${negated}, ${k}); }])>;

// A select of halves has no modifiers.
def changed_arms_to_changed_select : Rule<
  "c ? -x : -y => -(c ? x : y), for halves; so too |x|, and a constant arm",
  (defs root:$dst),
  (match (AnyOf<[G_FNEG, G_FABS]> $changed, $x),
         (Commuted<[G_SELECT], 2, 3> $dst, $c, $changed, $other),
         [{ return canChangeAfterSelect(C, ${changed}, ${other}) &&
                   isCheaperAfterSelect(C, ${dst}, ${changed}, ${other}); }]),
  (apply [{ C.replace(${dst}, buildChangedSelect(C, ${dst}, ${changed})); }])>;

// v_cndmask_b32 has them, whatever its bits mean.
def negated_select_to_negated_arms : Rule<
  "-(c ? x : y) => c ? -x : -y, for 32 bits on the vector unit",
  (defs root:$dst),
  (match (G_SELECT $chosen, $c, $x, $y),
         (either (match (G_FNEG f32:$dst, $chosen),
                        [{ return !isFreeSignChange(C, ${dst}); }]),
                 (match (G_XOR i32:$dst, $chosen, $k),
                        [{ return isSignMask(C, ${k}); }])),
         [{ return C.inVGPR(C.source(${chosen})) &&
                   C.privateDef(${chosen}, *C.def(${dst})) &&
                   isFreeToNegate(C, ${x}) && isFreeToNegate(C, ${y}); }]),
  (apply (Computed<[{ buildNegatedArm(C, ${x}) }]> f32:$then),
         (Computed<[{ buildNegatedArm(C, ${y}) }]> f32:$else),
         (G_SELECT $dst, $c, $then, $else))>;

def flipped_arm_to_negation : Rule<
  "c ? x ^ sign : y => c ? -x : y, on the vector unit; so too x + sign",
  (defs root:$dst),
  (match (AnyOf<[G_XOR, G_ADD]> i32:$dst, $x, $k),
         [{ return isSignMask(C, ${k}); }],
         [{ return C.inVGPR(C.source(${x})) && isOnlySelected(C, ${dst}); }]),
  (apply (G_FNEG f32:$negated, $x), (COPY $dst, $negated))>;

// The legalizer splits the readers of a pair, but not its sign change.
def half_of_sign_change_to_changed_half : Rule<
  "half (-v) => -(half v), for a pair that float instructions read apart; so too |v|",
  (defs root:$dst),
  (match !dag(either, !foreach(op, [G_FNEG, G_FABS],
                               (match (op v2i16:$changed, $v),
                                      (apply (op $dst, $half)))), ?),
         (G_BITCAST i32:$word, $changed),
         (either (match (G_TRUNC i16:$dst, $word),
                        (apply (G_TRUNC i16:$half, $raw))),
                 (match (G_LSHR $high, $word, $n),
                        (G_TRUNC i16:$dst, $high),
                        [{ return C.constant(${n}) == 16; }],
                        (apply (G_LSHR i32:$lowered, $raw, $n),
                               (G_TRUNC i16:$half, $lowered)))),
         [{ return isFreeSignChange(C, ${dst}); }]),
  (apply (G_BITCAST i32:$raw, $v))>;

// The same with 16-bit registers, where the legalizer leaves the split whole.
def split_sign_change_to_changed_halves : Rule<
  "halves (-v) => -(low v), -(high v), for float instructions; so too |v|",
  (defs root:$split),
  (match (AnyOf<[G_FNEG, G_FABS]> v2i16:$changed, $v),
         (G_UNMERGE_VALUES i16:$low, $high, $changed):$split,
         [{ return isFreeSignChange(C, ${low}) && isFreeSignChange(C, ${high}); }]),
  (apply [{ changeSignsOfHalves(C, *${split}, ${changed}); }])>;

// Stock selects this instruction by hand, and looks for no modifier.
let Unproved = "the prover has no model of v_div_scale" in
def negated_scale_input_to_modifier : Rule<
  "div_scale (x ^ sign), y => div_scale -x, y",
  (defs root:$scale),
  (match (wip_match_opcode V_DIV_SCALE_F32_e64):$scale,
         [{ return hasNegatedInput(C, *${scale}); }]),
  (apply [{ foldNegatedInputs(C, *${scale}); }])>;

def float_modifiers_pre_legalizer : GICombineGroup<[
  difference_from_zero_to_negation, sign_logic_to_sign_change,
  negated_input_to_negated_constant, changed_arms_to_changed_select]>;

def float_modifiers_post_legalizer : GICombineGroup<[
  negated_input_to_negated_constant, half_of_sign_change_to_changed_half,
  split_sign_change_to_changed_halves]>;
