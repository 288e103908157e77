// What LLVM's machine passes get wrong about the clamp, scale and rounding of a
// float result.

let Unproved = "floating point" in {
// A clamp is max(x, x) with the clamp bit. Once the pass has folded one into
// max(x, |x|), SIFoldOperandsImpl::isClamp takes that for a clamp too. Its last
// run joins the two steps again.
def clamped_maximum_to_two_steps : Workaround<
  "max x, y with a clamp => clamp (max x, y), if x and y differ in modifiers",
  Avoids<"SIFoldOperandsImpl::isClamp", [224517]>,
  (defs root:$max),
  (match (wip_match_opcode V_MAX_F32_e64, V_MAX_F64_e64, V_MAX_NUM_F64_e64,
                           V_MAX_F16_e64, V_MAX_F16_t16_e64,
                           V_MAX_F16_fake16_e64, V_PK_MAX_F16,
                           V_PK_MAX_NUM_BF16):$max,
         [{ return clampsUnlikeInputs(*${max}); }]),
  (apply [{ separateClamp(C, *${max}); }])>;

// SIFoldOperandsImpl::tryFoldClamp and tryFoldOMod move a clamp or a factor onto
// the instruction before, even if a bitcast lay between the two.
def recast_float_input_to_opaque : Workaround<
  "f(x) => f(umax x, x), for a clamp, sum or product of a result of another type",
  Avoids<"SIFoldOperandsImpl::tryFoldClamp">,
  (defs root:$reader),
  (match (wip_match_opcode V_MAX_F32_e64, V_MUL_F32_e64, V_ADD_F32_e64,
                           V_MAX_F16_e64, V_MUL_F16_e64, V_ADD_F16_e64,
                           V_MAX_F16_fake16_e64, V_MUL_F16_fake16_e64,
                           V_ADD_F16_fake16_e64, V_PK_MAX_F16):$reader,
         [{ return findRecastInput(C, *${reader}); }]),
  (apply [{ hideRecastInput(C, *findRecastInput(C, *${reader})); }])>;

// si-mode-register restores the default rounding only for the function's own
// instructions, and leaves callers and callees with the wrong one.
def directed_rounding_to_restored_mode : Workaround<
  "fptrunc.round x => the same, then the default rounding, if another function runs later",
  Avoids<"SIModeRegister::run", [222247]>,
  (defs root:$round),
  (match (wip_match_opcode FPTRUNC_ROUND_F16_F32_PSEUDO,
                           FPTRUNC_ROUND_F16_F32_PSEUDO_fake16_e32,
                           FPTRUNC_ROUND_F16_F32_PSEUDO_t16_e64,
                           FPTRUNC_ROUND_F32_F64_PSEUDO):$round,
         [{ return leaksRounding(C, *${round}); }]),
  (apply [{ restoreRounding(C, *${round}); }])>;
}
