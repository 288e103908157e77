// Instructions that the selector takes on a GPU that lacks them, or with operands
// that they cannot have.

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

let Unproved = "the prover has no hardware registers" in
def register_field_to_signed : Workaround<
  "s_setreg of a field of over 16 bits => the same, with the operand sign-extended",
  Avoids<"AMDGPUInstructionSelector::selectImpl">,
  (defs root:$access),
  (match (wip_match_opcode G_INTRINSIC_W_SIDE_EFFECTS):$access,
         [{ return cast<GIntrinsic>(${access})->is(Intrinsic::amdgcn_s_setreg) &&
                   !isInt<16>(${access}->getOperand(1).getImm()); }]),
  (apply [{ MachineOperand &Field = ${access}->getOperand(1);
            C.Observer.changingInstr(*${access});
            Field.setImm(SignExtend64<16>(Field.getImm()));
            C.Observer.changedInstr(*${access}); }])>;

// Bank selection leaves the address in LDS scalar, as older loads into LDS have it.
let Unproved = "it only adds a copy" in
def async_lds_address_to_vector : Workaround<
  "an asynchronous copy to or from a uniform address in LDS => the same, with it in a VGPR",
  Avoids<"AMDGPURegisterBankInfo::getInstrMapping">,
  (defs root:$call),
  (match (wip_match_opcode G_INTRINSIC_W_SIDE_EFFECTS):$call,
         [{ StringRef Name = Intrinsic::getBaseName(cast<GIntrinsic>(${call})->getIntrinsicID());
            return (Name.contains(".async.to.lds.") || Name.contains(".async.from.lds.")) &&
                   C.inSGPR(${call}->getOperand(2)); }]),
  (apply [{ C.redirect(${call}->getOperand(2), C.toVGPR(${call}->getOperand(2))); }])>;

// LLVM 23 selects the short form for a rounding towards zero, on every GPU.
// Branch relaxation crashes on it.
let Predicates = [Has<"Gfx8Insts">],
    Unproved = "the short form has no meaning on these GPUs" in
def short_packed_rounding_to_long_form : Workaround<
  "v_cvt_pkrtz_f16_f32_e32 => v_cvt_pkrtz_f16_f32_e64, on gfx8 and gfx9",
  Avoids<"AMDGPUInstructionSelector::selectImpl">,
  (defs root:$dst),
  (match (V_CVT_PKRTZ_F16_F32_e32 $dst, $x, $y),
         [{ return !C.has(AMDGPU::FeatureGfx10Insts); }]),
  (apply (V_CVT_PKRTZ_F16_F32_e64 $dst, 0, $x, 0, $y, 0, 0))>;
