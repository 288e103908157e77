#include "Combiners/ExtremeNetworks.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

/// The most instructions that one of stock's questions may visit.
static constexpr unsigned MaxSteps = 64;

/// Like stock's search, this does not look through copies.
static const MachineInstr *definingExtreme(CombineContext &C, VReg Reg) {
  const MachineInstr *Def = C.MRI.getVRegDef(Reg);
  return is_contained({G_FMINNUM, G_FMAXNUM, G_FMINNUM_IEEE, G_FMAXNUM_IEEE},
                      Def->getOpcode())
             ? Def
             : nullptr;
}

bool burnish::hasTooManyPaths(CombineContext &C, const MachineInstr &Extreme) {
  SmallVector<const MachineInstr *> Pending = {&Extreme};
  for (unsigned Steps = 0; !Pending.empty(); ++Steps) {
    if (Steps > MaxSteps)
      return true;
    for (const MachineOperand &Input : Pending.pop_back_val()->all_uses())
      if (const MachineInstr *Def = definingExtreme(C, Input))
        Pending.push_back(Def);
  }
  return false;
}

void burnish::hideExtremeInputs(CombineContext &C, MachineInstr &Extreme) {
  // Stock's first combiner removes copies.
  unsigned Opcode = C.Current == Stage::PreLegalizer ? G_FCANONICALIZE : COPY;
  for (MachineOperand &Input : Extreme.all_uses())
    if (definingExtreme(C, Input))
      C.setOperand(Input, C.B.buildInstr(Opcode, {C.type(Input)}, {Input}));
}
