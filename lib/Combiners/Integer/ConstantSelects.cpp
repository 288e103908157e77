#include "Combiners/Integer/ConstantSelects.h"
#include "Core/ConstantBus.h"
#include "Hardware/Literals.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

bool burnish::choosesConstants(CombineContext &C, VReg Chosen, VReg User) {
  const auto &Select = cast<GSelect>(*C.def(Chosen));
  // In one block, so that the condition is still that of this iteration.
  return C.constant(Select.getTrueReg()) && C.constant(Select.getFalseReg()) &&
         C.inVGPR(C.source(Chosen)) &&
         Select.getParent() == C.def(User)->getParent();
}

APInt burnish::foldArm(CombineContext &C, VReg Dst, VReg Arm) {
  const MachineInstr &MI = *C.def(Dst);
  APInt X = *C.constant(Arm);
  if (MI.getOpcode() == G_SEXT_INREG)
    return X.trunc(MI.getOperand(2).getImm()).sext(32);
  APInt N = *C.constant(MI.getOperand(2));
  switch (MI.getOpcode()) {
  case G_SHL:
    return X << N;
  case G_ADD:
    return X + N;
  case G_AND:
    return X & N;
  case G_OR:
    return X | N;
  default:
    return X ^ N;
  }
}

bool burnish::givesInlineArms(CombineContext &C, VReg Dst, VReg Chosen) {
  return all_of(seq(2U, 4U), [&](unsigned Arm) {
    return isInlineConstant(
        foldArm(C, Dst, C.def(Chosen)->getOperand(Arm)).getZExtValue(), 32,
        C.ST);
  });
}

Register burnish::buildDirectSelect(CombineContext &C, VReg Dst, VReg Chosen) {
  const auto &Outer = cast<GSelect>(*C.def(Dst));
  const auto &Inner = cast<GSelect>(*C.def(Chosen));
  const auto &Test = cast<GICmp>(*C.def(Outer.getCondReg()));
  auto Outcome = [&](Register Arm) {
    return ICmpInst::compare(*C.constant(Arm), *C.constant(Test.getRHSReg()),
                             Test.getCond())
               ? Outer.getTrueReg()
               : Outer.getFalseReg();
  };
  Register Then = Outcome(Inner.getTrueReg());
  Register Else = Outcome(Inner.getFalseReg());
  return Then == Else
             ? Then
             : C.B.buildSelect(S32, Inner.getCondReg(), Then, Else).getReg(0);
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
