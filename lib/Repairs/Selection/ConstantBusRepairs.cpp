#include "Repairs/Selection/ConstantBusRepairs.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

/// The operand by which the modifiers of \p Input would reach into an SGPR.
static MachineOperand *findScalarSignChange(CombineContext &C,
                                            MachineOperand &Input) {
  MachineOperand *Use = &Input;
  while (C.inVGPR(*Use)) {
    MachineInstr *Def = C.def(*Use);
    if (!Def || !is_contained({G_FNEG, G_FABS, G_FPEXT}, Def->getOpcode()))
      break;
    if (Def->getOpcode() != G_FPEXT && C.inSGPR(Def->getOperand(0)))
      return Use;
    Use = &Def->getOperand(1);
  }
  return nullptr;
}

bool burnish::foldsTooManyScalars(CombineContext &C, MachineInstr &Reader) {
  int Limit = C.has(AMDGPU::FeatureGfx10Insts) ? 2 : 1;
  return count_if(Reader.all_uses(), [&](MachineOperand &Input) {
           return is_contained({S16, S32}, C.type(Input)) &&
                  findScalarSignChange(C, Input);
         }) > Limit;
}

void burnish::moveSignChangesToVGPRs(CombineContext &C, MachineInstr &Reader) {
  for (MachineOperand &Input : Reader.all_uses())
    while (MachineOperand *Use = findScalarSignChange(C, Input)) {
      const MachineInstr &Change = *C.def(*Use);
      C.B.setInstrAndDebugLoc(*Use->getParent());
      C.setOperand(*Use, C.B.buildInstr(Change.getOpcode(), {C.type(*Use)},
                                        {C.toVGPR(Change.getOperand(1))}));
    }
}
