// What stock loses when it selects a mixed-precision multiply-add.

// gfx900's v_mad_mixlo_f16 and v_mad_mixhi_f16 flush a denormal result in every
// mode (docs/hardware/mixed-precision.md).
// Stock's patterns for them ask only whether 32-bit denormals are flushed.
let Predicates = [Has<"MadMixInsts">], Unproved = "it only adds a freeze" in
def flushing_mixed_result_to_opaque : Workaround<
  "fptrunc (x * y + z) => fptrunc (opaque (x * y + z)), where f16 keeps its denormals",
  Avoids<"MadFmaMixPats", [224911]>,
  (defs root:$dst),
  (match (G_FPTRUNC f16:$dst, f32:$x),
         [{ return !keepsDenormals(C.MF, 32) && !flushesResults(C.MF, 16) &&
                   is_contained<unsigned>({TargetOpcode::G_FMAD, TargetOpcode::G_FMUL,
                                           AMDGPU::G_AMDGPU_CLAMP},
                                          C.def(${x})->getOpcode()); }]),
  (apply [{ C.setOperand(${x}, buildOpaque(C, ${x})); }])>;

// Both of stock's selectors write fptrunc (x * y) as x * y + 0, which turns a
// product of -0 into +0. An addend from the source is still a register here.
let Unproved = "floating point" in
def mixed_product_to_negative_zero_addend : Workaround<
  "fma_mix x, y, 0 => fma_mix x, y, -0",
  Avoids<"AMDGPUInstructionSelector::selectImpl", [214544]>,
  (defs root:$mix),
  (match (wip_match_opcode V_FMA_MIXLO_F16, V_FMA_MIXHI_F16, V_FMA_MIX_F16_t16,
                           V_MAD_MIXLO_F16, V_MAD_MIXHI_F16, V_FMA_MIXLO_BF16,
                           V_FMA_MIXHI_BF16, V_FMA_MIX_BF16_t16):$mix,
         [{ return addsPositiveZero(*${mix}); }]),
  (apply [{ negateAddend(C, *${mix}); }])>;
