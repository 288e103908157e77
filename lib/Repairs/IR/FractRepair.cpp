// amdgpu-codegenprepare takes minnum (x - floor x, the number before 1) for
// llvm.amdgcn.fract once it knows that x is no NaN. An infinite x still makes
// the difference a NaN, which minnum drops and fract does not. This IR pass
// runs before it, and puts fract in place of the difference alone.

#include "Core/IRRuleSet.h"
#include "llvm/Analysis/FloatingPointPredicateUtils.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Support/KnownFPClass.h"

using namespace burnish;

static constexpr unsigned MaxGuardDepth = 3;

/// The classes that \p X may have where \p Condition is \p Outcome.
static FPClassTest classesGiven(Value *Condition, bool Outcome,
                                const Value *X) {
  using namespace PatternMatch;
  uint64_t Mask = 0;
  if (match(Condition, m_Intrinsic<Intrinsic::is_fpclass>(m_Specific(X),
                                                          m_ConstantInt(Mask))))
    return static_cast<FPClassTest>((Outcome ? Mask : ~Mask) & fcAllFlags);
  auto *Compare = dyn_cast<FCmpInst>(Condition);
  if (!Compare)
    return fcAllFlags;
  auto [Tested, IfTrue, IfFalse] =
      fcmpImpliesClass(Compare->getPredicate(), *Compare->getFunction(),
                       Compare->getOperand(0), Compare->getOperand(1));
  if (Tested != X)
    return fcAllFlags;
  return Outcome ? IfTrue : IfFalse;
}

/// Whether \p V may count while \p X has one of these \p Classes. The math
/// libraries select another result for an infinite one.
static bool isReadFor(const Value &V, const Value *X, FPClassTest Classes,
                      unsigned Depth) {
  if (Classes == fcNone)
    return false;
  return Depth == MaxGuardDepth || any_of(V.uses(), [&](const Use &U) {
           User *Reader = U.getUser();
           FPClassTest Left = Classes;
           if (auto *Choice = dyn_cast<SelectInst>(Reader))
             Left &=
                 classesGiven(Choice->getCondition(), U.getOperandNo() == 1, X);
           else if (!isa<BinaryOperator>(Reader))
             return true;
           return isReadFor(*Reader, X, Left, Depth + 1);
         });
}

static bool hasExactFract(const Type *Ty, const IRContext &C) {
  return !C.Target.hasFeature(AMDGPU::FeatureSouthernIslands) &&
         (Ty->isFloatTy() || Ty->isDoubleTy() ||
          (Ty->isHalfTy() && C.Target.hasFeature(AMDGPU::Feature16BitInsts)));
}

/// The operand of \p I that is x - floor x, if its NaN for an infinite x
/// counts.
static Use *findBoundedFraction(Instruction &I, const IRContext &C) {
  using namespace PatternMatch;
  auto *Least = dyn_cast<IntrinsicInst>(&I);
  if (!Least ||
      !is_contained({Intrinsic::minnum, Intrinsic::minimumnum},
                    Least->getIntrinsicID()) ||
      I.hasNoNaNs() || !hasExactFract(I.getType()->getScalarType(), C))
    return nullptr;
  for (unsigned Side : {0, 1}) {
    Use &Fraction = I.getOperandUse(Side);
    Value *X = nullptr;
    const APFloat *Bound = nullptr;
    if (!match(Fraction.get(), m_FSub(m_Value(X), m_Intrinsic<Intrinsic::floor>(
                                                      m_Deferred(X)))) ||
        !match(I.getOperand(1 - Side), m_APFloatAllowPoison(Bound)))
      continue;
    // fract stops short of 1, where the difference may round to it.
    const auto *Difference = cast<Instruction>(Fraction.get());
    if (*Bound < APFloat::getOne(Bound->getSemantics()) &&
        !Difference->hasNoNaNs() && !Difference->hasNoInfs() &&
        isReadFor(I, X,
                  computeKnownFPClass(X, fcInf, C.Query).KnownFPClasses & fcInf,
                  0))
      return &Fraction;
  }
  return nullptr;
}

static bool boundsFraction(Instruction &I, const IRContext &C) {
  return findBoundedFraction(I, C);
}

static void boundFract(Instruction &I, const IRContext &C) {
  Use *Fraction = findBoundedFraction(I, C);
  IRBuilder<> B(&I);
  Value *X = cast<User>(Fraction->get())->getOperand(0);
  Fraction->set(buildByLane(B, I.getType(), X, [&](ArrayRef<Value *> Lane) {
    return B.CreateUnaryIntrinsic(Intrinsic::amdgcn_fract, Lane[0]);
  }));
}

static constexpr IRRule FractRules[] = {
    {"bounded_fraction_to_bounded_fract", boundsFraction, boundFract}};

static const RegisterPass<IRRulesPass<FractRules>>
    RegisterFractRepair("burnish-fract-repair", "Burnish fract repair");
