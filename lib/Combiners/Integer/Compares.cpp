#include "Combiners/Integer/Compares.h"
#include "Analysis/FloatFacts.h"
#include "Analysis/ScalarGuess.h"
#include "Core/WideIntegers.h"
#include "Hardware/Costs.h"
#include "Hardware/FloatMode.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"
#include "llvm/IR/ConstantRange.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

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

/// The predicate of \p Compare, with a scalar's test for zero as an unsigned
/// order. Two vector tests are quicker side by side.
static CmpInst::Predicate asOrder(CombineContext &C, const GAnyCmp &Compare) {
  CmpInst::Predicate Test = Compare.getCond();
  if (!ICmpInst::isEquality(Test) || C.constant(Compare.getRHSReg()) != 0 ||
      !C.analysis<ScalarGuess>().isScalar(Compare.getLHSReg()))
    return Test;
  return Test == CmpInst::ICMP_EQ ? CmpInst::ICMP_ULE : CmpInst::ICMP_UGT;
}

/// Whether a minimum or a maximum can skip \p Value if that is a NaN.
static bool canSkipNaN(CombineContext &C, const MachineInstr &Logic,
                       const GAnyCmp &Compare, VReg Value) {
  if (isa<GICmp>(Compare) || Compare.getFlag(MachineInstr::FmNoNans))
    return true;
  return CmpInst::isOrdered(Compare.getCond()) == (Logic.getOpcode() == G_OR) &&
         losesAsNaN(Value, C.MF);
}

/// Whether one instruction gives the minimum of what \p Compare reads. It must
/// not flush a denormal that the compare would have seen.
static bool hasExtremes(CombineContext &C, const GAnyCmp &Compare) {
  unsigned Size = C.size(Compare.getLHSReg());
  if (isa<GICmp>(Compare))
    return C.type(Compare.getLHSReg()) == S32;
  return keepsDenormals(C.MF, Size) || flushesInputs(C.MF, Size);
}

bool burnish::matchSharedBound(CombineContext &C, const MachineInstr &Logic,
                               VReg A, VReg B, SharedBound &Found) {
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
    return Def && isBelow(asOrder(C, *Def)) && hasExtremes(C, *Def) ? Def
                                                                    : nullptr;
  };
  const GAnyCmp *First = CompareOf(A), *Second = CompareOf(B);
  if (!First || !Second ||
      C.type(First->getLHSReg()) != C.type(Second->getLHSReg()))
    return false;
  auto Order = [&](const GAnyCmp &Compare, unsigned Side) {
    return Side ? CmpInst::getSwappedPredicate(asOrder(C, Compare))
                : asOrder(C, Compare);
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
  CmpInst::Predicate Test = Found.Order;
  if (is_contained({CmpInst::ICMP_ULE, CmpInst::ICMP_UGT}, Test) &&
      C.constant(Found.Bound) == 0) {
    Test = Test == CmpInst::ICMP_ULE ? CmpInst::ICMP_EQ : CmpInst::ICMP_NE;
    // A scalar or leaves the outcome in SCC.
    if (Greatest)
      Opcode = G_OR;
  }
  LLT Ty = IsFloat ? floatType(C.size(Found.X)) : I32;
  auto Freeze = [&](Register Reg, bool Needed) {
    return Needed && !C.constant(Reg) ? C.B.buildFreeze(Ty, Reg).getReg(0)
                                      : Reg;
  };
  auto MinMax = C.B.buildInstr(
      Opcode, {Ty},
      {Freeze(Found.X, Found.FreezesX), Freeze(Found.Y, Found.FreezesY)});
  Register Bound = Freeze(Found.Bound, Found.FreezesX && Found.FreezesY);
  auto Compare =
      C.B.buildInstr(IsFloat ? G_FCMP : G_ICMP, {I1}, {Test, MinMax, Bound});
  if (!Found.Rest)
    return Compare.getReg(0);
  return C.B.buildInstr(Logic.getOpcode(), {I1}, {Found.Rest, Compare})
      .getReg(0);
}

bool burnish::isCheaperAsCarry(CombineContext &C, VReg X, VReg Number,
                               VReg Condition) {
  // Any other boolean may have to become a lane mask first.
  const MachineInstr *Def = C.def(Condition);
  const auto *Call = dyn_cast<GIntrinsic>(Def);
  bool TestsClass = Def->getOpcode() == G_IS_FPCLASS ||
                    (Call && Call->is(Intrinsic::amdgcn_class));
  return C.hasOneUse(Number) &&
         (TestsClass || isa<GAnyCmp, GAddSubCarryOut>(Def)) &&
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

Register burnish::buildWordCompare(CombineContext &C,
                                   const MachineInstr &Compare) {
  const auto &Short = cast<GICmp>(Compare);
  bool Signed = CmpInst::isSigned(Short.getCond());
  auto Extend = [&](Register Reg) {
    if (std::optional<APInt> Value = C.constant(Reg))
      return C.B.buildConstant(I32, Signed ? Value->sext(32) : Value->zext(32));
    return C.B.buildInstr(Signed ? G_SEXT : G_ZEXT, {I32}, {Reg});
  };
  auto Left = Extend(Short.getLHSReg());
  return C.B.buildICmp(Short.getCond(), I1, Left, Extend(Short.getRHSReg()))
      .getReg(0);
}

bool burnish::matchBitCompare(CombineContext &C, const MachineInstr &Compare,
                              BitCompare &Found) {
  const auto &Float = cast<GFCmp>(Compare);
  std::optional<APFloat> K = floatConstant(Float.getRHSReg(), C.MRI);
  std::optional<bool> Below = isBelow(Float.getCond());
  unsigned Size = C.size(Float.getLHSReg());
  if (!K || !Below ||
      !(K->isNormal() || (K->isZero() && keepsDenormals(C.MF, Size))))
    return false;
  // Without its sign, a NaN is above every number.
  bool NaNsAgree = C.def(Float.getLHSReg(), G_FABS) && K->isNormal() &&
                   !K->isNegative() &&
                   CmpInst::isOrdered(Float.getCond()) == *Below;
  if (!NaNsAgree && !Compare.getFlag(MachineInstr::FmNoNans))
    return false;
  bool OrEqual = Float.getCond() & CmpInst::FCMP_OEQ;
  // Both zeros must fall on one side: -0 is the least signed number.
  if (K->isZero())
    K = APFloat::getZero(K->getSemantics(), /*Negative=*/*Below != OrEqual);
  Found.Bound = K->bitcastToAPInt();
  Found.Order = *Below ? (OrEqual ? CmpInst::ICMP_SLE : CmpInst::ICMP_SLT)
                       : (OrEqual ? CmpInst::ICMP_SGE : CmpInst::ICMP_SGT);
  if (K->isNegative())
    Found.Order = CmpInst::getSwappedPredicate(
        ICmpInst::getUnsignedPredicate(Found.Order));
  // Low bits of zero decide only whether two doubles are equal.
  if (Size == 64 && Found.Bound.countr_zero() >= 32 &&
      (ICmpInst::isLT(Found.Order) || ICmpInst::isGE(Found.Order)))
    Found.Bound = Found.Bound.extractBits(32, 32);
  return true;
}

bool burnish::isCheaperOnBits(CombineContext &C, VReg X) {
  // The sign may need a mask, and the other half a move.
  if (C.type(X) == S64)
    return costOf(Cost::Shift64, C.ST) + 2 * costOf(Cost::Plain, C.ST) <
           costOf(Cost::DoubleAdd, C.ST);
  return C.type(X) == S32 && !C.has(AMDGPU::FeatureSaluFloat) &&
         isa<GAnyLoad, GExtractVectorElement, GUnmerge>(C.def(X)) &&
         C.analysis<ScalarGuess>().isScalar(X);
}

Register burnish::buildBitCompare(CombineContext &C, VReg X,
                                  const BitCompare &Found) {
  LLT Ty = Found.Bound.getBitWidth() == 64 ? I64 : I32;
  const MachineInstr *Magnitude = C.def(X, G_FABS);
  if (Magnitude)
    X = Magnitude->getOperand(1);
  if (C.size(X) > Ty.getSizeInBits())
    X = buildHalf(C, X, 1);
  if (Magnitude)
    X = C.B.buildZExtInReg(Ty, X, Ty.getSizeInBits() - 1);
  return C.B.buildICmp(Found.Order, I1, X, C.B.buildConstant(Ty, Found.Bound))
      .getReg(0);
}

bool burnish::isCheaperByCompare(CombineContext &C,
                                 const MachineInstr &Operation) {
  const auto &Sum = cast<GAddSubCarryOut>(Operation);
  LLT Ty = C.type(Sum.getDstReg());
  // With a constant, stock's second signed compare folds.
  return (Sum.isSigned()
              ? (Ty == S16 || Ty == S32) && !C.constant(Sum.getRHSReg())
              : Ty == S16) &&
         !C.MRI.use_nodbg_empty(Sum.getCarryOutReg()) &&
         !C.analysis<ScalarGuess>().isScalar(Sum.getDstReg());
}

void burnish::replaceOverflow(CombineContext &C, MachineInstr &Operation) {
  const auto &Sum = cast<GAddSubCarryOut>(Operation);
  Register X = Sum.getLHSReg(), Y = Sum.getRHSReg(), Old = Sum.getDstReg();
  Register Flag = Sum.getCarryOutReg();
  LLT Ty = C.type(Old);
  Register Wrapped =
      C.B.buildInstr(Sum.isAdd() ? G_ADD : G_SUB, {Ty}, {X, Y}).getReg(0);
  Register Overflows;
  if (Sum.isSigned()) {
    auto Clamped =
        C.B.buildInstr(Sum.isAdd() ? G_SADDSAT : G_SSUBSAT, {Ty}, {X, Y});
    Overflows = C.B.buildICmp(CmpInst::ICMP_NE, I1, Wrapped, Clamped).getReg(0);
  } else {
    Overflows =
        C.B.buildICmp(CmpInst::ICMP_ULT, I1, Sum.isAdd() ? Wrapped : X, Y)
            .getReg(0);
  }
  // The flag has readers, so the operation goes only with that.
  C.replace(Old, Wrapped);
  C.replace(Flag, Overflows);
}

bool burnish::matchSharedSum(CombineContext &C, const MachineInstr &Compare,
                             RangeTest &Found) {
  static constexpr unsigned MaxSiblings = 16;
  const auto &Test = cast<GICmp>(Compare);
  const MachineInstr *Own = C.privateDef(Test.getLHSReg(), Compare);
  std::optional<APInt> Bound = C.constant(Test.getRHSReg());
  std::optional<APInt> Offset =
      Own ? C.constant(Own->getOperand(2)) : std::nullopt;
  if (!Offset || !Bound || ICmpInst::isEquality(Test.getCond()) ||
      !C.MRI.hasAtMostUserInstrs(Own->getOperand(1).getReg(), MaxSiblings))
    return false;
  ConstantRange Range =
      ConstantRange::makeExactICmpRegion(Test.getCond(), *Bound)
          .subtract(*Offset);
  for (const MachineInstr &Other :
       C.MRI.use_nodbg_instructions(Own->getOperand(1).getReg())) {
    if (!isa<GAdd>(Other) || Other.getParent() != Compare.getParent() ||
        all_of(C.MRI.use_nodbg_instructions(Other.getOperand(0).getReg()),
               IsaPred<GICmp>))
      continue;
    std::optional<APInt> Shared = C.constant(Other.getOperand(2));
    if (!Shared || *Shared == *Offset ||
        !Range.subtract(-*Shared).getEquivalentICmp(Found.Order, Found.Bound))
      continue;
    Found.Offset = *Shared;
    return true;
  }
  return false;
}

// The other sum may come later, or have flags. machine-cse joins the two.
Register burnish::buildRangeTest(CombineContext &C, VReg X,
                                 const RangeTest &Found) {
  LLT Ty = C.type(X);
  auto Sum = C.B.buildAdd(Ty, X, C.B.buildConstant(Ty, Found.Offset));
  return C.B.buildICmp(Found.Order, I1, Sum, C.B.buildConstant(Ty, Found.Bound))
      .getReg(0);
}
