#include "Analysis/ScalarGuess.h"
#include "Hardware/LoadWidths.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/CodeGen/TargetInstrInfo.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

bool ScalarGuess::isScalar(VReg Reg, unsigned Depth) {
  if (auto Found = Guesses.find(Reg); Found != Guesses.end())
    return Found->second;
  const MachineInstr *Def = MF.getRegInfo().getVRegDef(Reg);
  if (!Def || Depth > MaxDepth)
    return false;
  // A loop that comes back here is scalar unless something else says no.
  Guesses[Reg] = true;
  bool Scalar = guess(*Def, Depth + 1);
  return Guesses[Reg] = Scalar;
}

bool ScalarGuess::guess(const MachineInstr &MI, unsigned Depth) {
  switch (uniformityOf(MI)) {
  case ValueUniformity::AlwaysUniform:
    return true;
  case ValueUniformity::NeverUniform:
    return false;
  default:
    break;
  }
  if (MI.getOpcode() == G_FPTOSI || MI.getOpcode() == G_FPTOUI ||
      MI.getOpcode() == G_FCMP ||
      (MI.isPHI() && Divergence.isDivergent(MI.getOperand(0))))
    return false;
  if (MI.mayLoad() &&
      !(isa<GAnyLoad>(MI) && canLoadAsScalar(cast<GAnyLoad>(MI).getMMO())))
    return false;
  return all_of(MI.all_uses(), [&](const MachineOperand &Use) {
    return !Use.getReg().isVirtual() || isScalar(Use, Depth);
  });
}
