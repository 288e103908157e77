#include "Repairs/Selection/CastRepairs.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

Register burnish::buildFrozenWord(CombineContext &C, VReg Bit) {
  const MachineInstr *Cut = C.def(Bit, G_TRUNC);
  Register Word = Cut && C.type(Cut->getOperand(1)) == S32
                      ? Cut->getOperand(1).getReg()
                      : C.B.buildAnyExt(I32, Bit).getReg(0);
  return C.B.buildTrunc(I1, C.B.buildFreeze(I32, Word)).getReg(0);
}
