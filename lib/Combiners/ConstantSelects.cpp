#include "Combiners/ConstantSelects.h"
#include "Combiners/ConstantOperands.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

bool burnish::isShiftOfConstants(CombineContext &C, VReg Chosen, VReg Then,
                                 VReg Else, VReg Amount) {
  std::optional<APInt> Bits = C.constant(Amount);
  // In one block, so that the condition is still that of this iteration.
  return Bits && Bits->ult(32) && C.constant(Then) && C.constant(Else) &&
         C.inVGPR(C.source(Chosen)) && C.hasOneUse(Chosen) &&
         C.def(Chosen)->getParent() ==
             C.MRI.use_instr_nodbg_begin(Chosen)->getParent();
}

Register burnish::buildShiftedSelect(CombineContext &C, VReg Condition,
                                     VReg Then, VReg Else, VReg Amount) {
  auto Shift = [&](VReg Arm) {
    return C.B.buildConstant(S32,
                             C.constant(Arm).value_or(APInt())
                                 << C.constantBelow(Amount, 32).value_or(0));
  };
  auto First = Shift(Then);
  return C.B.buildSelect(S32, Register(Condition), First, Shift(Else))
      .getReg(0);
}

static bool isConstant(CombineContext &C, VReg Reg) {
  const MachineInstr *Def = C.def(Reg);
  if (Def->getOpcode() == G_UNMERGE_VALUES)
    Def = C.def(Def->getOperand(Def->getNumDefs()));
  return Def->getOpcode() == G_CONSTANT || Def->getOpcode() == G_FCONSTANT;
}

bool burnish::isShorterInverted(CombineContext &C, VReg Condition) {
  if (!C.MRI.hasAtMostUserInstrs(Condition, MaxReaders))
    return false;
  int Gain = 0;
  for (const MachineInstr &User : C.MRI.use_nodbg_instructions(Condition)) {
    if (User.getOpcode() != G_SELECT || !C.inVGPR(User.getOperand(0)))
      return false;
    Gain +=
        isConstant(C, User.getOperand(2)) - isConstant(C, User.getOperand(3));
  }
  return Gain > 0;
}

void burnish::invertSelects(CombineContext &C, VReg Condition) {
  const auto &Compare = cast<GAnyCmp>(*C.def(Condition));
  Register Inverse = C.MRI.cloneVirtualRegister(Condition);
  C.B.buildInstr(Compare.getOpcode())
      .addDef(Inverse)
      .addPredicate(CmpInst::getInversePredicate(Compare.getCond()))
      .addUse(Compare.getLHSReg())
      .addUse(Compare.getRHSReg())
      .setMIFlags(Compare.getFlags());
  for (MachineInstr &Select :
       make_early_inc_range(C.MRI.use_nodbg_instructions(Condition))) {
    Register Then = Select.getOperand(2).getReg();
    C.Observer.changingInstr(Select);
    Select.getOperand(1).setReg(Inverse);
    Select.getOperand(2).setReg(Select.getOperand(3).getReg());
    Select.getOperand(3).setReg(Then);
    C.Observer.changedInstr(Select);
  }
}
