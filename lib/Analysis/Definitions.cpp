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

/// Moves \p Reg to the start of its chain of copies, and gives its definition.
static MachineInstr *followCopies(Register &Reg,
                                  const MachineRegisterInfo &MRI) {
  while (Reg.isVirtual() && !MRI.def_empty(Reg)) {
    MachineInstr &Def = *MRI.def_instr_begin(Reg);
    if (!(Def.isCopy() || isPreISelGenericOptimizationHint(Def.getOpcode())) ||
        !isWholeCopy(Def, MRI))
      return &Def;
    Reg = Def.getOperand(1).getReg();
  }
  return nullptr;
}

Register burnish::skipCopies(Register Reg, const MachineRegisterInfo &MRI) {
  followCopies(Reg, MRI);
  return Reg;
}

MachineInstr *burnish::findDefinition(Register Reg,
                                      const MachineRegisterInfo &MRI) {
  return followCopies(Reg, MRI);
}
