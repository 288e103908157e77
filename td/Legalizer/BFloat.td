// The IR translator refuses bfloat, so passes on IR take it out of its way or
// disguise it. Core/BFloats.h says what a rounding is in MIR.

let Unproved = "floating point" in
def bfloat_operation_to_float : NamedLowering<
  "f(bfloat x) => round (f(x as a float)), with integer conversions">;

let Unproved = "the prover has no calls" in
def bfloat_signature_to_bits : NamedLowering<
  "a function or call that passes bfloats => one that passes their bits in the same registers">;

let Unproved = "floating point" in {
def bfloat_operands_to_shorts : NamedLowering<
  "a bf16 intrinsic, atomic sum or rounding => the same on i16, while it is translated; a cast of a constant => its value">;

// regbankselect has no mapping for this shape. That of the other goes by the
// sizes of the operands, which still tell the two apart.
def unmapped_bfloat_product_to_mapped : Lowering<
  "mfma.f32.32x32x16.bf16 => mfma.f32.16x16x32.bf16 of the same operands, until it is selected",
  (defs root:$dst),
  (match (int_amdgcn_mfma_f32_32x32x16_bf16 $dst, $a, $b, $c, $cbsz, $abid, $blgp):$call),
  (apply [{ turnIntoMappedProduct(C, cast<GIntrinsic>(*${call})); }])>;

// TableGen gives GlobalISel no pattern that names bfloat. Stock's selector does
// the work for the twin, which has the same operands and forms.
def bfloat_intrinsic_to_instruction : Lowering<
  "a conversion or product of bfloats => the instruction of its twin on halves, with bf16 for f16",
  (defs root:$call),
  (match (wip_match_opcode G_INTRINSIC, G_INTRINSIC_CONVERGENT):$call,
         [{ return findHalfTwin(C, cast<GIntrinsic>(*${call})); }]),
  (apply [{ selectAsHalfTwin(C, cast<GIntrinsic>(*${call})); }])>;

// Its twin has other forms, on other GPUs.
let Predicates = [Has<"Dot12Insts">] in
def bfloat_dot_to_instruction : Lowering<
  "fdot2.f32.bf16, fdot2c.f32.bf16 => v_dot2_f32_bf16 or v_dot2c_f32_bf16",
  (defs root:$dst),
  (match (either (match (int_amdgcn_fdot2_f32_bf16 $dst, $x, $y, $sum, $clamp)),
                 (match (int_amdgcn_fdot2c_f32_bf16 $dst, $x, $y, $sum, $clamp)))),
  (apply [{ C.replace(${dst}, buildBFloatDot(C, ${x}, ${y}, ${sum}, ${clamp}.getImm())); }])>;

let Predicates = [Has<"Bf16TransInsts">] in
def bfloat_approximation_to_instruction : Lowering<
  "amdgcn.rcp, .rsq, .sqrt, .exp2, .log, .sin, .cos or .tanh of a bfloat => its instruction",
  (defs root:$dst),
  (match (int_amdgcn_cvt_sr_bf16_f32 i16:$dst, $x, $unread, $alsounread, $function),
         [{ return uint64_t(${function}.getImm()) < std::size(BFloatApproximations); }]),
  (apply [{ C.replace(${dst}, buildBFloatApproximation(C, ${function}.getImm(), ${x})); }])>;

defvar half_atomics = !instances<Instruction>("(DS|ATOMIC)_PK_ADD_(RTN_)?F16");

// Every GPU with an atomic sum of bfloats has that of halves, in the same forms.
def marked_half_atomic_to_bfloat : Lowering<
  "atomic_pk_add_f16 => atomic_pk_add_bf16, if it was translated from a sum of bfloats",
  (defs root:$atomic),
  !con(!dag(match, [!dag(wip_match_opcode, half_atomics, ?)], ["atomic"]),
       (match [{ return addsBFloats(*${atomic}); }])),
  (apply [{ turnIntoBFloatInstruction(C, *${atomic}); }])>;

let Predicates = [Has<"Bf16CvtInsts">] in
def bfloat_rounding_to_conversion : Lowering<
  "round x, y => v_cvt_pk_bf16_f32 x, y",
  (defs root:$dst),
  (match (int_amdgcn_cvt_sr_pk_bf16_f32 i32:$dst, $low, $high, $unread)),
  (apply [{ C.replace(${dst}, buildBFloatConversion(C, ${low}, ${high})); }])>;

def bfloat_rounding_to_integers : Lowering<
  "round x, y => the high halves of x and y, each plus the carry of its low half",
  (defs root:$dst),
  (match (int_amdgcn_cvt_sr_pk_bf16_f32 i32:$dst, $low, $high, $unread),
         [{ return !C.has(AMDGPU::FeatureBf16CvtInsts); }]),
  (apply [{ C.replace(${dst}, buildIntegerRounding(C, ${low}, ${high})); }])>;
}

def bfloat_atomic_to_loop : Alias<marked_half_atomic_to_bfloat>;
