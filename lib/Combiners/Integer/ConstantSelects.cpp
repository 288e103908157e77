#include "Combiners/Integer/ConstantSelects.h"
#include "Core/ConstantBus.h"
#include "Hardware/Literals.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

bool burnish::choosesConstants(CombineContext &C, VReg Chosen, VReg User) {
  const auto &Select = cast<GSelect>(*C.def(Chosen));
  // In one block, so that the condition is still that of this iteration.
  return C.constant(Select.getTrueReg()) && C.constant(Select.getFalseReg()) &&
         C.inVGPR(C.source(Chosen)) &&
         Select.getParent() == C.def(User)->getParent();
}

/// What the instruction that reads \p Use gives with the constant \p Arm there.
static std::optional<APInt> fold(CombineContext &C, const MachineOperand &Use,
                                 VReg Arm) {
  const MachineInstr &MI = *Use.getParent();
  if (MI.getOpcode() == G_SEXT_INREG)
    return C.constant(Arm)->trunc(MI.getOperand(2).getImm()).sext(32);
  VReg X = MI.getOperand(1), Y = MI.getOperand(2);
  (Use.getOperandNo() == 1 ? X : Y) = Arm;
  if (is_contained({G_SHL, G_LSHR, G_ASHR}, MI.getOpcode()) &&
      !C.constantBelow(Y, 32))
    return std::nullopt;
  return ConstantFoldBinOp(MI.getOpcode(), C.source(X), C.source(Y), C.MRI);
}

bool burnish::matchFoldedArms(CombineContext &C, const MachineOperand &Chosen,
                              FoldedArms &Arms) {
  const auto &Select = cast<GSelect>(*C.def(Chosen));
  std::optional<APInt> Then = fold(C, Chosen, Select.getTrueReg());
  std::optional<APInt> Else = fold(C, Chosen, Select.getFalseReg());
  if (!Then || !Else)
    return false;
  Arms = {*Then, *Else};
  return true;
}

bool burnish::isCheaperFolded(CombineContext &C, VReg Chosen,
                              const FoldedArms &Arms) {
  auto Literals = [&](const FoldedArms &Values) {
    return count_if(Values, [&](const APInt &Value) {
      return !isInlineConstant(Value.getZExtValue(), 32, C.ST);
    });
  };
  if (!C.hasOneUse(Chosen))
    return Literals(Arms) == 0;
  // The instruction that goes pays for the move of one more literal.
  const auto &Select = cast<GSelect>(*C.def(Chosen));
  return Literals(Arms) <= 1 + Literals({*C.constant(Select.getTrueReg()),
                                         *C.constant(Select.getFalseReg())});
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
             : C.B.buildSelect(I32, Inner.getCondReg(), Then, Else).getReg(0);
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

bool burnish::onlySteersScalarSelects(CombineContext &C, VReg Condition) {
  return !C.MRI.use_nodbg_empty(Condition) &&
         C.MRI.hasAtMostUserInstrs(Condition, MaxReaders) &&
         all_of(C.MRI.use_nodbg_operands(Condition),
                [&](const MachineOperand &Use) {
                  const MachineInstr &User = *Use.getParent();
                  return isa<GSelect>(User) && Use.getOperandNo() == 1 &&
                         C.inSGPR(User.getOperand(0));
                });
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

bool burnish::isUndefinedWord(CombineContext &C, VReg Word) {
  const auto *Split = dyn_cast_or_null<GUnmerge>(C.def(Word));
  if (!Split)
    return C.def(Word, G_IMPLICIT_DEF);
  const auto *Vector =
      dyn_cast_or_null<GBuildVector>(C.def(Split->getSourceReg()));
  if (!Vector)
    return C.def(Split->getSourceReg(), G_IMPLICIT_DEF);
  unsigned Size = C.size(Vector->getSourceReg(0));
  unsigned Start = 32 * C.MRI.getOneDef(C.source(Word))->getOperandNo();
  return Size % 32 == 0 &&
         C.def(Vector->getSourceReg(Start / Size), G_IMPLICIT_DEF);
}
