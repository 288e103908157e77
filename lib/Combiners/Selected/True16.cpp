#include "Combiners/Selected/True16.h"
#include "Core/SelectedValues.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

static bool isVGPROfSize(CombineContext &C, VReg Reg, unsigned Size) {
  return Reg.isVirtual() && C.size(Reg) == Size && C.inVGPR(Reg);
}

/// Copy propagation would read the high half of that SGPR, which has none.
static bool mayBeCopyOfSGPR(CombineContext &C, Register Reg,
                            unsigned Depth = 0) {
  constexpr unsigned MaxDepth = 4;
  if (C.inSGPR(Reg) || Depth > MaxDepth)
    return true;
  const MachineInstr *Def = Reg.isVirtual() ? C.MRI.getVRegDef(Reg) : nullptr;
  return Def && Def->isTransient() &&
         any_of(Def->explicit_uses(), [&](const MachineOperand &Input) {
           return Input.isReg() &&
                  mayBeCopyOfSGPR(C, Input.getReg(), Depth + 1);
         });
}

bool burnish::matchHighHalf(CombineContext &C, VReg Dst,
                            const MachineOperand &Source, Register &Word) {
  if (Source.getSubReg() != AMDGPU::lo16 || !isVGPROfSize(C, Dst, 16))
    return false;
  const MachineInstr *Shift = C.def(Source, AMDGPU::V_LSHRREV_B32_e64);
  if (!Shift || C.immediate(Shift->getOperand(1)) != 16 ||
      !isWholeRegister(Shift->getOperand(2)))
    return false;
  Word = Shift->getOperand(2).getReg();
  return C.MRI.getRegClass(Word)->getID() == AMDGPU::VGPR_32RegClassID &&
         !mayBeCopyOfSGPR(C, Word);
}

void burnish::readHalf(CombineContext &C, MachineOperand &Use, Register Word,
                       unsigned Half) {
  C.Observer.changingInstr(*Use.getParent());
  Use.setReg(Word);
  Use.setSubReg(Half);
  C.MRI.clearKillFlags(Word);
  C.Observer.changedInstr(*Use.getParent());
}

bool burnish::isWideningCopy(CombineContext &C, VReg Dst,
                             const MachineOperand &Source) {
  return isWholeRegister(Source) && isVGPROfSize(C, Source, 16) &&
         isVGPROfSize(C, Dst, 32) &&
         C.MRI.getRegClass(Dst)->getID() == AMDGPU::VGPR_32RegClassID;
}

Register burnish::buildWidened(CombineContext &C, VReg Dst, VReg Half) {
  auto High = C.B.buildInstr(IMPLICIT_DEF, {halfClass(C)}, {});
  return C.B.buildInstr(REG_SEQUENCE, {C.MRI.getRegClass(Dst)}, {})
      .addUse(Half)
      .addImm(AMDGPU::lo16)
      .addUse(High.getReg(0))
      .addImm(AMDGPU::hi16)
      .getReg(0);
}
