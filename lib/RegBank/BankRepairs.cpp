#include "RegBank/BankRepairs.h"
#include "Hardware/Banks.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

bool burnish::copiesVectorToScalar(CombineContext &C, VReg To, VReg From) {
  return isReadable(C.type(From)) && !C.inSGPR(From) && C.inSGPR(To);
}

/// A readfirstlane gives one definite value, as a freeze does.
static void dropFreeze(CombineContext &C, Register Read) {
  if (!Read.isVirtual() || !C.MRI.hasOneNonDBGUse(Read))
    return;
  MachineInstr &User = *C.MRI.use_instr_nodbg_begin(Read);
  if (User.getOpcode() == G_FREEZE)
    C.Helper.replaceOpcodeWith(User, COPY);
}

void burnish::readFirstLane(CombineContext &C, MachineInstr &Copy) {
  auto [To, From] = Copy.getFirst2Regs();
  if (!C.inVGPR(From))
    From = C.B.buildCopy(C.type(From), From).getReg(0);
  C.redirect(Copy.getOperand(1), C.buildFirstLane(From));
  dropFreeze(C, To);
}

bool burnish::isSharedBound(CombineContext &C, VReg Bound) {
  const MachineInstr &Copy = *C.MRI.getVRegDef(Bound);
  Register Constant = C.source(Bound);
  if (!Copy.isCopy() || !C.inSGPR(Constant))
    return false;
  for (const MachineInstr &User : C.MRI.use_nodbg_instructions(Constant))
    if (User.isCopy() && !C.inSGPR(User.getOperand(0)))
      return &User != &Copy;
  return false;
}

Register burnish::buildSameConstant(CombineContext &C, VReg Constant) {
  const MachineInstr &Model = *C.def(Constant);
  return C.B.buildInstr(Model.getOpcode())
      .addDef(C.MRI.cloneVirtualRegister(C.source(Constant)))
      .add(Model.getOperand(1))
      .getReg(0);
}
