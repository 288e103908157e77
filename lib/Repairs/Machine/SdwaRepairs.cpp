#include "Repairs/Machine/SdwaRepairs.h"

using namespace burnish;

MachineOperand *burnish::findDistantReader(CombineContext &C,
                                           const MachineOperand &Result) {
  MachineOperand *Use = Result.getReg().isVirtual()
                            ? C.MRI.getOneNonDBGUse(Result.getReg())
                            : nullptr;
  if (!Use)
    return nullptr;
  const MachineInstr &Reader = *Use->getParent();
  return !Reader.isCopy() && !Reader.isPHI() &&
                 Reader.getParent() != Result.getParent()->getParent()
             ? Use
             : nullptr;
}

void burnish::readThroughCopy(CombineContext &C, MachineOperand &Use) {
  C.B.setInstrAndDebugLoc(*Use.getParent());
  C.redirect(Use, C.B.buildCopy(C.MRI.cloneVirtualRegister(Use.getReg()),
                                Use.getReg()));
}

MachineOperand *burnish::findCompareInput(CombineContext &C, MachineInstr &MI) {
  for (MachineOperand &Use : MI.explicit_uses())
    if (Use.isReg() && Use.getReg().isVirtual())
      if (const MachineInstr *Def = C.MRI.getVRegDef(Use.getReg());
          Def && Def->isCompare())
        return &Use;
  return nullptr;
}

static bool cutsScalar(CombineContext &C, const MachineInstr &MI) {
  return is_contained({AMDGPU::V_BFE_U32_e64, AMDGPU::V_BFE_I32_e64,
                       AMDGPU::V_AND_B32_e32, AMDGPU::V_AND_B32_e64,
                       AMDGPU::V_LSHRREV_B32_e64, AMDGPU::V_ASHRREV_I32_e64,
                       AMDGPU::V_LSHRREV_B16_e64, AMDGPU::V_ASHRREV_I16_e64},
                      MI.getOpcode()) &&
         any_of(MI.explicit_uses(), [&](const MachineOperand &Input) {
           return Input.isReg() && Input.getReg().isVirtual() &&
                  C.inSGPR(Input) && !C.def(Input)->isMoveImmediate();
         });
}

MachineOperand *burnish::findScalarPart(CombineContext &C, MachineInstr &MI) {
  for (MachineOperand &Use : MI.explicit_uses())
    if (Use.isReg() && Use.getReg().isVirtual())
      if (const MachineInstr *Def = C.MRI.getVRegDef(Use.getReg());
          Def && cutsScalar(C, *Def))
        return &Use;
  return nullptr;
}

MachineOperand *burnish::findFloatUse(CombineContext &C, VReg Reg) {
  // LLVM does not publish the kinds of operand, so compare with known ones.
  auto KindIn = [&](unsigned Opcode) {
    return C.TII.get(Opcode).operands()[2].OperandType;
  };
  for (MachineOperand &Use : C.MRI.use_nodbg_operands(Reg)) {
    const MachineInstr &User = *Use.getParent();
    if (isWholeCopy(User, C.MRI)) {
      if (MachineOperand *Found = findFloatUse(C, User.getOperand(0)))
        return Found;
    } else if (Use.getOperandNo() < User.getDesc().getNumOperands() &&
               User.readsRegister(AMDGPU::MODE, nullptr) &&
               is_contained(
                   {KindIn(AMDGPU::V_ADD_F32_e64),
                    KindIn(AMDGPU::V_ADD_F16_e64)},
                   User.getDesc().operands()[Use.getOperandNo()].OperandType)) {
      return &Use;
    }
  }
  return nullptr;
}

void burnish::hideFromFloatUses(CombineContext &C, MachineInstr &Extension) {
  Register Value = Extension.getOperand(0).getReg();
  C.B.setInsertPt(*Extension.getParent(), std::next(Extension.getIterator()));
  // A plain move would be folded away first.
  Register Same = C.buildSelected(AMDGPU::V_MAX_U32_e64, I32, {Value, Value});
  while (MachineOperand *Use = findFloatUse(C, Value))
    C.setOperand(*Use, Same);
}
