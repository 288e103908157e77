#include "Combiners/SdwaRepairs.h"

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
