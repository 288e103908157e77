// What stock makes of minima and maxima of floats, and of selects that resemble
// them.

// Stock asks whether a minimum or a maximum can be a NaN by following every path
// back from it. A sorting network has so many that llc does not finish.
// Each stage renews the cut, since the stock pass after it may remove it.
def deep_extreme_input_to_opaque : Workaround<
  "minnum x, y => minnum (copy x), (copy y), deep in a network of minima and maxima",
  Avoids<"isKnownNeverNaN">,
  (defs root:$dst),
  (match (AnyOf<[G_FMINNUM, G_FMAXNUM, G_FMINNUM_IEEE, G_FMAXNUM_IEEE]>
             $dst, $x, $y):$minmax,
         [{ return hasTooManyPaths(C, *${minmax}); }]),
  (apply [{ hideMinMaxInputs(C, *${minmax}); }])>;

// Stock's rule for med3 x, 0, 1 clamps the first result of whatever defines x,
// which for a vector is the wrong element. In IEEE mode it also reads an operand
// that is not there, and may crash. It knows the bounds only as G_FCONSTANTs, so
// this hides one, and median_to_clamp does the work. A minimum and a maximum
// that stock would first make a median of are treated alike.
//
// Stock also makes a clamp or a median of any two bounds when only the outer one
// has nnan, although the inner one may be what removes a NaN.
def unit_bound_to_integer : Workaround<
  "a float bound that stock would wrongly make a clamp or a median of => the same bits as an integer",
  Avoids<"AMDGPURegBankCombinerImpl::matchFPMed3ToClamp", [220604]>,
  (defs root:$dst),
  (match (either
    (match (either (match (G_AMDGPU_FMED3 $dst, $one, $x, $y)),
                   (match (G_AMDGPU_FMED3 $dst, $x, $one, $y)),
                   (match (G_AMDGPU_FMED3 $dst, $x, $y, $one)),
                   (match (G_FMAXNUM_IEEE $above, $x, $y),
                          (Commuted<[G_FMINNUM_IEEE]> $dst, $above, $one))),
           [{ return C.def(${one}, TargetOpcode::G_FCONSTANT) &&
                     (isUnitRange(C, ${x}, ${one}) ||
                      isUnitRange(C, ${y}, ${one})); }]),
    (match (Commuted<[G_FMINNUM, G_FMAXNUM, G_FMINNUM_IEEE, G_FMAXNUM_IEEE]>
               $dst, $inner, $one),
           [{ return hasMisleadingNoNaNs(C, ${dst}, ${inner}, ${one}); }]))),
  (apply [{ C.setOperand(${one}, C.B.buildConstant(C.type(${one}),
                floatConstant(${one}, C.MRI)->bitcastToAPInt())); }])>;

// Before gfx8 stock turns this select into a legacy minimum or maximum, which
// may take the other arm when the two are zeros of different signs.
def tying_compare_to_opaque : Workaround<
  "x <= y ? a : b => x <= (opaque y) ? a : b, for floats before gfx8",
  Avoids<"AMDGPUPostLegalizerCombinerImpl::matchFMinFMaxLegacy", [220519]>,
  (defs root:$dst),
  (match (G_FCMP $dst, $predicate, f32:$x, $y):$compare,
         [{ return !C.has(AMDGPU::FeatureGfx8Insts) &&
                   mayBecomeMinimum(C, cast<GFCmp>(*${compare})); }]),
  (apply [{ C.setOperand(${y}, buildOpaque(C, ${y})); }])>;

// For `x < 0.0 ? x : 0.0` and its like, stock builds a minimum, which orders
// the zeros and changes a NaN. The rule runs again once vectors are split.
let Predicates = [Has<"IeeeMinimumMaximumInsts">] in
def selecting_compare_to_opaque : Workaround<
  "x < y ? a : b => x < (opaque y) ? a : b",
  Avoids<"CombinerHelper::matchFPSelectToMinMax">,
  (defs root:$dst),
  (match (G_FCMP $dst, $predicate, $x, $y):$compare,
         [{ return mayBecomeMinimum(C, cast<GFCmp>(*${compare})); }]),
  (apply [{ C.setOperand(${y}, buildOpaque(C, ${y})); }])>;

// The legalizer leaves out the test for NaNs when the first input is never one.
def first_extreme_input_to_opaque : Workaround<
  "minimum x, y => minimum (opaque x), y; so too maximum, before gfx12",
  Avoids<"LegalizerHelper::lowerFMinimumMaximum", [190704]>,
  (defs root:$dst),
  (match (AnyOf<[G_FMINIMUM, G_FMAXIMUM]> $dst, $x, $y, (MIFlags (not FmNoNans))),
         [{ return !C.has(AMDGPU::FeatureIeeeMinimumMaximumInsts) &&
                   !isOpaque(C, ${x}); }]),
  (apply [{ C.setOperand(${x}, buildOpaque(C, ${x})); }])>;

// The legalizer does not quiet the result of arithmetic, which a later combine
// may remove, as it does a product by 1.
def number_extreme_input_to_opaque : Workaround<
  "minimumnum x, y => minimumnum (opaque x), (opaque y); so too maximumnum, before gfx12",
  Avoids<"LegalizerHelper::lowerFMinNumMaxNum">,
  (defs root:$dst),
  (match (Commuted<[G_FMINIMUMNUM, G_FMAXIMUMNUM]> $dst, $x, $y):$extreme,
         [{ return !C.has(AMDGPU::FeatureIeeeMinimumMaximumInsts) &&
                   !${extreme}->getFlag(MachineInstr::FmNoNans) &&
                   !isOpaque(C, ${x}) &&
                   !isConstantOrConstantVector(*C.def(${x}), C.MRI); }]),
  (apply [{ C.setOperand(${x}, buildOpaque(C, ${x})); }])>;

// matchFPMinMaxToMed3 and matchFPMinMaxToClamp make an instruction that the
// scalar unit lacks, and that cannot be selected.
defvar float_min_max = AnyOf<[G_FMINNUM, G_FMAXNUM, G_FMINNUM_IEEE, G_FMAXNUM_IEEE]>;

let Unproved = "it only adds a freeze" in
def scalar_bounds_to_opaque : Workaround<
  "min (max x, a), b => min (opaque (max x, a)), b, on the scalar unit",
  Avoids<"AMDGPURegBankCombinerImpl::matchFPMinMaxToMed3", [211456]>,
  (defs root:$dst),
  (match (float_min_max $inner, $x, $y),
         (Commuted<float_min_max.Opcodes> $dst, $inner, $bound),
         [{ return C.inSGPR(${dst}) &&
                   C.def(${bound}, TargetOpcode::G_FCONSTANT); }]),
  (apply [{ C.setOperand(${inner}, buildOpaque(C, ${inner})); }])>;

// Outside IEEE mode these are legal, but only the vector unit has patterns for
// them. Its minnum and maxnum are the same instructions.
let Unproved = "in the IR, minnum promises less than its instruction does" in
def scalar_number_extreme_to_plain : Workaround<
  "minimumnum x, y => minnum x, y; so too maximumnum, on the scalar unit",
  Avoids<"AMDGPURegisterBankInfo::getInstrMapping">,
  (defs root:$dst),
  (match (AnyOf<[G_FMINIMUMNUM, G_FMAXIMUMNUM]> $dst, $x, $y):$old,
         [{ return C.inSGPR(${dst}); }]),
  (apply [{ C.Helper.replaceOpcodeWith(*${old},
                ${old}->getOpcode() == TargetOpcode::G_FMINIMUMNUM
                    ? TargetOpcode::G_FMINNUM : TargetOpcode::G_FMAXNUM); }])>;
