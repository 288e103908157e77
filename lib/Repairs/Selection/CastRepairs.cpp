#include "Repairs/Selection/CastRepairs.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

Register burnish::buildFrozenWord(CombineContext &C, VReg Bit) {
  const MachineInstr *Cut = C.def(Bit, G_TRUNC);
  Register Word = Cut && C.type(Cut->getOperand(1)) == S32
                      ? Cut->getOperand(1).getReg()
                      : C.B.buildAnyExt(S32, Bit).getReg(0);
  return C.B.buildTrunc(S1, C.B.buildFreeze(S32, Word)).getReg(0);
}
