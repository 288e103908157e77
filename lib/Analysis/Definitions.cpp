#include "Analysis/Definitions.h"
#include "llvm/CodeGen/TargetRegisterInfo.h"

using namespace burnish;

bool burnish::isWholeCopy(const MachineInstr &MI,
                          const MachineRegisterInfo &MRI) {
  if (isPreISelGenericOptimizationHint(MI.getOpcode()))
    return true;
  if (!MI.isFullCopy() || MI.getNumOperands() != 2)
    return false;
  Register Dst = MI.getOperand(0).getReg(), Src = MI.getOperand(1).getReg();
  if (!Dst.isVirtual() || !Src.isVirtual() || !MRI.hasOneDef(Src) ||
      MRI.getType(Dst) != MRI.getType(Src))
    return false;
  // Selected code also copies between 16-bit and 32-bit registers.
  const TargetRegisterInfo &TRI = *MRI.getTargetRegisterInfo();
  return MRI.getType(Dst).isValid() ||
         TRI.getRegSizeInBits(Dst, MRI) == TRI.getRegSizeInBits(Src, MRI);
}

Register burnish::skipCopies(Register Reg, const MachineRegisterInfo &MRI) {
  while (Reg.isVirtual()) {
    const MachineInstr *Def = MRI.getVRegDef(Reg);
    if (!Def || !isWholeCopy(*Def, MRI))
      break;
    Reg = Def->getOperand(1).getReg();
  }
  return Reg;
}

MachineInstr *burnish::findDefinition(Register Reg,
                                      const MachineRegisterInfo &MRI) {
  return Reg.isVirtual() ? MRI.getVRegDef(skipCopies(Reg, MRI)) : nullptr;
}
