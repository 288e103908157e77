// The selector's patterns and source modifiers join instructions without counting
// the SGPRs that the result reads. The machine verifier runs before any pass that
// follows the selector, so this rule counts beforehand, for the largest tree that
// may be joined. Where that was too careful, si-fold-operands folds the copies.

let Unproved = "it chooses banks, and changes no value" in
def excess_scalars_to_vector : Workaround<
  "f(x, g(y), vgpr -z) => f(vgpr x, g(vgpr y), -(vgpr z)), for more SGPRs than the constant bus allows",
  Avoids<"AMDGPUInstructionSelector::selectImpl">,
  (defs root:$reader),
  (match (wip_match_opcode G_AND, G_OR, G_XOR, G_BUILD_VECTOR, G_FMA, G_FMAD, G_FMUL,
                           G_AMDGPU_FMED3, G_INTRINSIC):$reader,
         [{ return mayExceedConstantBus(C, *${reader}); }]),
  (apply [{ moveScalarsToVGPRs(C, *${reader}); }])>;

def scalar_sign_changes_to_vector : Alias<excess_scalars_to_vector>;
def scalar_xnor_input_to_vector : Alias<excess_scalars_to_vector>;
def scalar_half_element_to_opaque : Alias<excess_scalars_to_vector>;
