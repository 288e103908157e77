// Instructions that the selector takes on a GPU that lacks them.

// Outside IEEE mode the patterns for minimumnum and maximumnum give the opcodes
// of older GPUs, on which branch relaxation crashes.
let Predicates = [Has<"Gfx12Insts">],
    Unproved = "the old instruction has no meaning on these GPUs" in
def old_double_min_max_to_num : Workaround<
  "v_min_f64, v_max_f64 => v_min_num_f64, v_max_num_f64, from gfx12",
  Avoids<"AMDGPUInstructionSelector::selectImpl">,
  (defs root:$old),
  (match (AnyOf<[V_MIN_F64_e64, V_MAX_F64_e64]>
             $dst, $xmods, $x, $ymods, $y, $clamp, $omod):$old),
  (apply [{ C.Helper.replaceOpcodeWith(*${old},
                ${old}->getOpcode() == AMDGPU::V_MIN_F64_e64
                    ? AMDGPU::V_MIN_NUM_F64_e64 : AMDGPU::V_MAX_NUM_F64_e64); }])>;
