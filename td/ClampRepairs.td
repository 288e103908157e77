// What si-fold-operands mishandles when it folds a clamp into another
// instruction.

// A clamp is max(x, x) with the clamp bit. Once the pass has folded one into
// max(x, |x|), SIFoldOperandsImpl::isClamp takes that for a clamp too. Its last
// run joins the two steps again.
let Unproved = "floating point" in
def clamped_maximum_to_two_steps : Repair<
  "max x, y with a clamp => clamp (max x, y), if x and y differ in modifiers",
  (defs root:$max),
  (match (wip_match_opcode V_MAX_F32_e64, V_MAX_F64_e64, V_MAX_NUM_F64_e64,
                           V_MAX_F16_e64, V_MAX_F16_t16_e64,
                           V_MAX_F16_fake16_e64, V_PK_MAX_F16,
                           V_PK_MAX_NUM_BF16):$max,
         [{ return clampsUnlikeInputs(*${max}); }]),
  (apply [{ separateClamp(C, *${max}); }])>;
