// Signs that stock loses when it folds an instruction into the modifiers of an
// operand.

// Both of stock's selectors write fptrunc (x * y) as x * y + 0, which turns a
// product of -0 into +0. An addend from the source is still a register here.
let Unproved = "floating point" in
def mixed_product_to_negative_zero_addend : Repair<
  "fma_mix x, y, 0 => fma_mix x, y, -0",
  (defs root:$mix),
  (match (wip_match_opcode V_FMA_MIXLO_F16, V_FMA_MIXHI_F16, V_FMA_MIX_F16_t16,
                           V_MAD_MIXLO_F16, V_MAD_MIXHI_F16, V_FMA_MIXLO_BF16,
                           V_FMA_MIXHI_BF16, V_FMA_MIX_BF16_t16):$mix,
         [{ return addsPositiveZero(*${mix}); }]),
  (apply [{ negateAddend(C, *${mix}); }])>;

// Stock's patterns for many integer instructions match a sign modifier that the
// instruction does not have, and so lose it. A freeze is free, and hides it.
let Unproved = "it only adds a freeze" in
def sign_change_to_opaque_operand : Repair<
  "f(-x), f(|x|) => f(freeze -x), f(freeze |x|), for a 32- or 64-bit integer f",
  (defs root:$reader),
  (match (wip_match_opcode G_MUL, G_UMULH, G_SMULH, G_SHL, G_LSHR, G_ASHR,
                           G_UBFX, G_SBFX, G_SEXT_INREG, G_FSHR, G_BSWAP,
                           G_BITREVERSE, G_CTPOP, G_CTLZ_ZERO_UNDEF,
                           G_CTTZ_ZERO_UNDEF, G_AMDGPU_FFBH_U32,
                           G_AMDGPU_FFBL_B32, G_AMDGPU_SMED3, G_AMDGPU_UMED3,
                           G_AMDGPU_CVT_PK_I16_I32, G_SMIN, G_SMAX, G_UMIN,
                           G_UMAX, G_INTRINSIC):$reader,
         [{ return findSignChange(C, *${reader}) != nullptr; }]),
  (apply [{ MachineOperand &Use = *findSignChange(C, *${reader});
            C.setOperand(Use, C.B.buildFreeze(C.type(Use), Use.getReg())); }])>;

// si-peephole-sdwa would fold the extension into a float operand, whose
// modifiers cannot say that it is signed.
let Predicates = [Has<"Sdwa">], Unproved = "floating point" in
def extended_float_input_to_opaque : Repair<
  "f(x) => f(umax x, x), for a sign extension x in a float operand",
  (defs root:$dst),
  (match (either (match (V_BFE_I32_e64 $dst, $x, $n, $w):$extension),
                 (match (V_ASHRREV_I32_e64 $dst, $n, $x):$extension)),
         [{ return findFloatUse(C, ${dst}) != nullptr; }]),
  (apply [{ hideFromFloatUses(C, *${extension}); }])>;

// Stock folds these into the modifiers of 16-bit integer instructions, which
// have them only to select a half: the sign change is lost.
let Predicates = [Has<"Vop3p">] in
def half_sign_change_to_logic : Repair<
  "-x => x ^ 0x8000, |x| => x & 0x7fff, where integer arithmetic reads them",
  (defs root:$dst),
  (match (AnyOf<[G_FNEG, G_FABS]> $dst, $x):$change,
         [{ return C.type(${dst}).getScalarSizeInBits() == 16 &&
                   findIntegerReader(C, ${dst}); }]),
  (apply [{ changeSignWithLogic(C, *${change}); }])>;
