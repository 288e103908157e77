// gfx900's v_mad_mixlo_f16 and v_mad_mixhi_f16 flush a denormal result in every
// mode (docs/hardware/mixed-precision.md).

// Stock's patterns for them ask only whether 32-bit denormals are flushed.
let Predicates = [Has<"MadMixInsts">], Unproved = "it only adds a freeze" in
def flushing_mixed_result_to_opaque : Repair<
  "fptrunc (x * y + z) => fptrunc (opaque (x * y + z)), where halves keep their denormals",
  (defs root:$dst),
  (match (G_FPTRUNC i16:$dst, i32:$x),
         [{ return !keepsDenormals(C.MF, 32) && !flushesResults(C.MF, 16) &&
                   is_contained<unsigned>({TargetOpcode::G_FMAD, TargetOpcode::G_FMUL,
                                           AMDGPU::G_AMDGPU_CLAMP},
                                          C.def(${x})->getOpcode()); }]),
  (apply [{ C.setOperand(${x}, buildOpaque(C, ${x})); }])>;
