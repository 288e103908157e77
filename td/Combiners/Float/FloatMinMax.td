// Minimum, maximum, median and clamp, and the canonicalizes that the legalizer
// puts before the first two.

// SelectionDAG needs the flags on the select, where front ends rarely put them.
def compare_and_select_to_min_max : Rule<
  "x < y ? x : y => minnum x, y, where NaNs, zeros and denormals agree",
  (defs root:$dst, opcode_matchinfo:$opcode),
  (match (G_FCMP $less, $predicate, $x, $y),
         (G_SELECT $dst, $less, $then, $else),
         [{ return matchMinMaxSelect(C, *C.def(${dst}), ${opcode}); }]),
  (apply [{ C.replace(${dst}, buildMinMax(C, *C.def(${dst}), ${opcode})); }])>;

// After amdgpu-regbank-combiner, which could still fold away the arithmetic
// that makes x canonical. Neither stock selector looks through a phi.
def canonicalized_to_value : Rule<
  "canonicalize x => x, when x is quiet and flushed already",
  (defs root:$dst),
  (match (G_FCANONICALIZE $dst, $x), [{ return isCanonical(${x}, C.MF); }]),
  (apply (COPY $dst, $x))>;

// These GPUs treat every NaN as missing, yet both stock selectors canonicalize
// the inputs first. The legalizer leaves the IEEE form as it is.
let Predicates = [Has<"Gfx12Insts">] in
def extreme_to_instruction : Rule<
  "minnum x, y => v_min_num x, y with no canonicalize, from gfx12",
  (defs root:$dst),
  (match (either (match (G_FMINNUM $dst, $x, $y):$old,
                        (apply (G_FMINNUM_IEEE $dst, $x, $y, (MIFlags $old)))),
                 (match (G_FMAXNUM $dst, $x, $y):$old,
                        (apply (G_FMAXNUM_IEEE $dst, $x, $y, (MIFlags $old))))),
         [{ return !floatConstant(${x}, C.MRI); }]),
  (apply)>;

// The IR lets llvm.minnum give a NaN for a signalling one. A chain then takes
// one min3 for two inputs, where each would need a canonicalize. SelectionDAG
// does it too.
class Chained<Instruction loose, Instruction ieee> {
  dag Match = (match
    (AnyOf<[loose, ieee]> $inner, $x, $y):$first,
    (Commuted<[loose]> $dst, $inner, $z):$second,
    (apply (ieee GITypeOf<"$dst">:$both, $x, $y, (MIFlags $first)),
           (ieee $dst, $both, $z, (MIFlags $second))));
}

let Unproved = "the prover's G_FMINNUM must skip a signalling NaN",
    DiffersInModel = true in
def chained_extremes_to_instructions : Rule<
  "minnum (minnum x, y), z => the same with no canonicalize; so too maxnum",
  (defs root:$dst),
  (match (either Chained<G_FMINNUM, G_FMINNUM_IEEE>.Match,
                 Chained<G_FMAXNUM, G_FMAXNUM_IEEE>.Match),
         [{ return !floatConstant(${x}, C.MRI) && wouldCanonicalize(C, ${dst}) &&
                   C.hasOneUse(${inner}); }]),
  (apply)>;

// Stock makes a median of four of these, but looks only at their own flags.
def extreme_of_numbers_to_flagged : Rule<
  "minnum x, y => the same with nnan, in a function that has no NaNs; so too maxnum",
  (defs root:$dst),
  (match (AnyOf<[G_FMINNUM, G_FMAXNUM]> $dst, $x, $y,
                                        (MIFlags (not FmNoNans))):$old,
         [{ return hasNoNaNs(C.MF); }]),
  (apply [{ C.Observer.changingInstr(*${old});
            ${old}->setFlag(MachineInstr::FmNoNans);
            C.Observer.changedInstr(*${old}); }])>;

// Stock knows only the order x, 0, 1, and only in IEEE mode.
def median_to_clamp : Rule<
  "med3 0, 1, x => clamp x, in any order, where NaNs agree",
  (defs root:$dst, register_matchinfo:$x),
  (match (G_AMDGPU_FMED3 $dst, $a, $b, $c),
         [{ return matchUnitMedian(C, *C.def(${dst}), ${x}); }]),
  (apply (Computed<[{ ${x} }]> GITypeOf<"$dst">:$value),
         (G_AMDGPU_CLAMP $dst, $value))>;

class BoundsRule<string identity, dag condition, dag applier> : Rule<
  identity,
  (defs root:$dst),
  !con((match (either (match (float_max $inner, $x, $low),
                             (float_min $dst, $inner, $high)),
                      (match (float_min $inner, $x, $high),
                             (float_max $dst, $inner, $low)))),
       condition),
  applier>;

def unit_bounds_to_clamp : BoundsRule<
  "min (max x, 0), 1 => clamp x, where NaNs agree",
  (match [{ return isUnitRange(C, ${low}, ${high}) &&
                   boundsLikeClamp(C, ${dst}, ${inner}, ${x}); }]),
  (apply (G_AMDGPU_CLAMP $dst, $x))>;

// The flags of the outer instruction alone say nothing of x.
def bounds_to_median : BoundsRule<
  "min (max x, low), high => med3 x, low, high, for constants low < high",
  (match [{ return isCheaperAsMedian(C, ${dst}, ${inner}, ${low}, ${high}) &&
                   boundsLikeMedian(C, ${dst}, ${inner}, ${x}); }]),
  (apply [{ C.replace(${dst}, C.B.buildInstr(AMDGPU::G_AMDGPU_FMED3,
      {C.type(${dst})}, {${x}, ${low}, ${high}},
      C.def(${dst})->getFlags() & C.def(${inner})->getFlags())); }])>;

// Either input of the outer instruction may be the $inner one. A true16
// instruction has an operand more.
class Nested<Instruction op> {
  defvar true16 = !gt(!size(op.InOperandList), 6);
  defvar inner = !con((op $inner, $xmods, $x, $ymods, $y, $clamp0, $omod0),
                      !if(true16, (op $halves0), (op)));
  defvar outer = !con((op $dst, $mods1, $inner, $mods2, $z, $clamp, $omod),
                      !if(true16, (op $halves), (op)));
  dag Match = (match inner, !setdagop(outer, Commuted<[op], 2, 4>));
}

// The hardware defines min3 as these two steps, in every mode. No generic
// instruction selects to it.
def extreme_pair_to_three_way : Rule<
  "min (min x, y), z => min3 x, y, z; so too max, minimum and maximum",
  (defs root:$dst),
  (match !dag(either,
              !foreach(op, [V_MIN_F32_e64, V_MAX_F32_e64, V_MINIMUM_F32_e64,
                            V_MAXIMUM_F32_e64, V_MIN_F16_e64, V_MAX_F16_e64,
                            V_MIN_F16_fake16_e64, V_MAX_F16_fake16_e64,
                            V_MIN_F16_t16_e64, V_MAX_F16_t16_e64],
                       Nested<op>.Match), ?),
         [{ return !${clamp0}.getImm() && !${omod0}.getImm() &&
                   !${omod}.getImm() && canJoinThreeWay(C, ${inner}); }]),
  (apply [{ C.replace(${dst}, buildThreeWay(C, *C.def(${dst}),
                                            ${inner}.getOperandNo())); }])>;

def float_bounds : GICombineGroup<[
  canonicalized_to_value, median_to_clamp, unit_bounds_to_clamp,
  bounds_to_median]>;
