#include "Combiners/Compares.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

/// The definition of \p Reg, if it dies with \p User and lies in its block.
static const MachineInstr *privateInput(CombineContext &C, VReg Reg,
                                        const MachineInstr &User) {
  const MachineInstr *Def = C.def(Reg);
  return Def && Def->getParent() == User.getParent() && C.hasOneUse(Reg)
             ? Def
             : nullptr;
}

static bool isSame(CombineContext &C, VReg A, VReg B) {
  return C.source(A) == C.source(B) ||
         (C.constant(A) && C.constant(A) == C.constant(B));
}

static bool shareBound(CombineContext &C, const MachineInstr &Logic, VReg A,
                       VReg B, SharedBound &Found) {
  const auto *First = dyn_cast_or_null<GICmp>(privateInput(C, A, Logic));
  const auto *Second = dyn_cast_or_null<GICmp>(privateInput(C, B, Logic));
  if (!First || !Second || ICmpInst::isEquality(First->getCond()) ||
      C.type(First->getLHSReg()) != S32 || C.type(Second->getLHSReg()) != S32)
    return false;
  auto Order = [](const GICmp &Compare, unsigned Side) {
    return Side ? CmpInst::getSwappedPredicate(Compare.getCond())
                : Compare.getCond();
  };
  for (unsigned I : {0, 1})
    for (unsigned J : {0, 1})
      if (Order(*First, I) == Order(*Second, J) &&
          isSame(C, First->getReg(3 - I), Second->getReg(3 - J))) {
        Found.X = First->getReg(2 + I);
        Found.Y = Second->getReg(2 + J);
        Found.Bound = First->getReg(3 - I);
        Found.Order = Order(*First, I);
        return true;
      }
  return false;
}

bool burnish::matchSharedBound(CombineContext &C, const MachineInstr &Logic,
                               SharedBound &Found) {
  Found = {};
  if (shareBound(C, Logic, Logic.getOperand(1), Logic.getOperand(2), Found))
    return true;
  for (unsigned Side : {1, 2}) {
    const MachineInstr *Inner = privateInput(C, Logic.getOperand(Side), Logic);
    if (!Inner || Inner->getOpcode() != Logic.getOpcode())
      continue;
    for (unsigned I : {1, 2})
      if (shareBound(C, Logic, Inner->getOperand(I), Logic.getOperand(3 - Side),
                     Found)) {
        Found.Rest = Inner->getOperand(3 - I).getReg();
        return true;
      }
  }
  return false;
}

Register burnish::buildSharedBound(CombineContext &C, const MachineInstr &Logic,
                                   const SharedBound &Found) {
  bool Below = ICmpInst::isLT(Found.Order) || ICmpInst::isLE(Found.Order);
  bool Greatest = Below == (Logic.getOpcode() == G_AND);
  unsigned Opcode = CmpInst::isSigned(Found.Order)
                        ? (Greatest ? G_SMAX : G_SMIN)
                        : (Greatest ? G_UMAX : G_UMIN);
  auto Extreme = C.B.buildInstr(Opcode, {S32}, {Found.X, Found.Y});
  auto Compare = C.B.buildICmp(Found.Order, S1, Extreme, Found.Bound);
  if (!Found.Rest)
    return Compare.getReg(0);
  return C.B.buildInstr(Logic.getOpcode(), {S1}, {Found.Rest, Compare})
      .getReg(0);
}

bool burnish::isCheaperAsCarry(CombineContext &C, VReg X, VReg Number,
                               VReg Condition) {
  // Any other boolean may have to become a lane mask first.
  const MachineInstr *Def = C.def(Condition);
  return C.hasOneUse(Number) && isa<GAnyCmp, GAddSubCarryOut>(Def) &&
         Def->getParent() == C.def(Number)->getParent() && !C.constant(X);
}

Register burnish::buildWithCarry(CombineContext &C, VReg Dst, VReg X,
                                 VReg Number) {
  const MachineInstr &Extension = *C.def(Number);
  bool Adds =
      (C.def(Dst)->getOpcode() == G_ADD) == (Extension.getOpcode() == G_ZEXT);
  const MachineInstr *Inner = privateInput(C, X, *C.def(Dst));
  VReg Y;
  if (Inner && Inner->getOpcode() == (Adds ? G_ADD : G_SUB)) {
    X = Inner->getOperand(1);
    Y = Inner->getOperand(2);
  } else {
    Y = C.B.buildConstant(S32, 0);
  }
  return C.B
      .buildInstr(Adds ? G_UADDE : G_USUBE, {S32, S1},
                  {X, Y, Extension.getOperand(1)})
      .getReg(0);
}
