#include "Combiners/Integer/Compares.h"
#include "Analysis/FloatFacts.h"
#include "Hardware/FloatMode.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

static bool isSame(CombineContext &C, VReg A, VReg B) {
  if (C.source(A) == C.source(B))
    return true;
  auto First = getAnyConstantVRegValWithLookThrough(A, C.MRI);
  auto Second = getAnyConstantVRegValWithLookThrough(B, C.MRI);
  return First && Second && First->Value == Second->Value;
}

/// Whether \p Order holds for the lesser operand, or nothing if it is no order.
static std::optional<bool> isBelow(CmpInst::Predicate Order) {
  if (CmpInst::isIntPredicate(Order)) {
    if (ICmpInst::isEquality(Order))
      return std::nullopt;
    return ICmpInst::isLT(Order) || ICmpInst::isLE(Order);
  }
  // A float predicate has a bit for each outcome.
  bool Less = Order & CmpInst::FCMP_OLT, Greater = Order & CmpInst::FCMP_OGT;
  return Less == Greater ? std::nullopt : std::optional(Less);
}

/// Whether a minimum or a maximum can skip \p Value if that is a NaN.
static bool canSkipNaN(CombineContext &C, const MachineInstr &Logic,
                       const GAnyCmp &Compare, VReg Value) {
  if (isa<GICmp>(Compare) || Compare.getFlag(MachineInstr::FmNoNans))
    return true;
  return CmpInst::isOrdered(Compare.getCond()) == (Logic.getOpcode() == G_OR) &&
         losesAsNaN(Value, C.MF);
}

bool burnish::matchSharedBound(CombineContext &C, const MachineInstr &Logic,
                               VReg A, VReg B, SharedBound &Found) {
  // A minimum must not flush a denormal that the compare would have seen.
  if (C.def(A, G_FCMP) && !keepsDenormals(C.MF, 32) && !flushesInputs(C.MF, 32))
    return false;
  auto Thaw = [&](VReg &Reg) {
    const MachineInstr *Def = C.privateDef(Reg, Logic);
    if (!isa_and_nonnull<GFreeze>(Def))
      return false;
    Reg = Def->getOperand(1);
    return true;
  };
  Found.FreezesX = Thaw(A);
  Found.FreezesY = Thaw(B);
  auto CompareOf = [&](VReg Reg) {
    const auto *Def = dyn_cast_or_null<GAnyCmp>(C.privateDef(Reg, Logic));
    return Def && isBelow(Def->getCond()) && C.type(Def->getLHSReg()) == S32
               ? Def
               : nullptr;
  };
  const GAnyCmp *First = CompareOf(A), *Second = CompareOf(B);
  if (!First || !Second)
    return false;
  auto Order = [](const GAnyCmp &Compare, unsigned Side) {
    return Side ? CmpInst::getSwappedPredicate(Compare.getCond())
                : Compare.getCond();
  };
  for (unsigned I : {0, 1})
    for (unsigned J : {0, 1}) {
      Found.X = First->getReg(2 + I);
      Found.Y = Second->getReg(2 + J);
      Found.Bound = First->getReg(3 - I);
      Found.Order = Order(*First, I);
      if (Found.Order == Order(*Second, J) &&
          isSame(C, Found.Bound, Second->getReg(3 - J)) &&
          canSkipNaN(C, Logic, *First, Found.X) &&
          canSkipNaN(C, Logic, *Second, Found.Y))
        return true;
    }
  return false;
}

Register burnish::buildSharedBound(CombineContext &C, const MachineInstr &Logic,
                                   const SharedBound &Found) {
  bool Greatest = isBelow(Found.Order) == (Logic.getOpcode() == G_AND);
  bool IsFloat = CmpInst::isFPPredicate(Found.Order);
  unsigned Opcode = IsFloat ? (Greatest ? G_FMAXNUM_IEEE : G_FMINNUM_IEEE)
                    : CmpInst::isSigned(Found.Order)
                        ? (Greatest ? G_SMAX : G_SMIN)
                        : (Greatest ? G_UMAX : G_UMIN);
  LLT Ty = IsFloat ? F32 : I32;
  auto Freeze = [&](Register Reg, bool Needed) {
    return Needed && !C.constant(Reg) ? C.B.buildFreeze(Ty, Reg).getReg(0)
                                      : Reg;
  };
  auto MinMax = C.B.buildInstr(
      Opcode, {Ty},
      {Freeze(Found.X, Found.FreezesX), Freeze(Found.Y, Found.FreezesY)});
  Register Bound = Freeze(Found.Bound, Found.FreezesX && Found.FreezesY);
  auto Compare = C.B.buildInstr(IsFloat ? G_FCMP : G_ICMP, {I1},
                                {Found.Order, MinMax, Bound});
  if (!Found.Rest)
    return Compare.getReg(0);
  return C.B.buildInstr(Logic.getOpcode(), {I1}, {Found.Rest, Compare})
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
  const MachineInstr *Inner = C.privateDef(X, *C.def(Dst));
  VReg Y;
  if (Inner && Inner->getOpcode() == (Adds ? G_ADD : G_SUB)) {
    X = Inner->getOperand(1);
    Y = Inner->getOperand(2);
  } else {
    Y = C.B.buildConstant(I32, 0);
  }
  return C.B
      .buildInstr(Adds ? G_UADDE : G_USUBE, {I32, I1},
                  {X, Y, Extension.getOperand(1)})
      .getReg(0);
}
