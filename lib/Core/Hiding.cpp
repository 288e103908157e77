#include "Core/Hiding.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

static bool freezeMayBeDeleted(const CombineContext &C) {
  return C.Current < Stage::PostLegalizer;
}

Register burnish::buildOpaque(CombineContext &C, VReg X) {
  LLT Ty = C.type(X);
  if (freezeMayBeDeleted(C))
    X = C.B.buildAssertAlign(Ty, Register(X), Align(1));
  return C.B.buildFreeze(Ty, Register(X)).getReg(0);
}

bool burnish::isOpaque(CombineContext &C, VReg X) {
  const MachineInstr *Freeze = C.def(X, G_FREEZE);
  return Freeze && (!freezeMayBeDeleted(C) ||
                    isTrivialAssertAlign(C, Freeze->getOperand(1)));
}

Register burnish::skipOpaque(CombineContext &C, VReg X) {
  return isOpaque(C, X) ? C.source(C.def(X)->getOperand(1)) : Register(X);
}

bool burnish::isTrivialAssertAlign(CombineContext &C, VReg X) {
  const MachineInstr &Def = *C.MRI.getVRegDef(X);
  return Def.getOpcode() == G_ASSERT_ALIGN && Def.getOperand(2).getImm() == 1;
}

bool burnish::isFrozen(CombineContext &C, VReg X) {
  return any_of(C.MRI.use_nodbg_instructions(X), IsaPred<GFreeze>);
}
