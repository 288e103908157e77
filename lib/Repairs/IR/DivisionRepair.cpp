// amdgpu-codegenprepare divides numbers of up to 24 bits as floats. It allows
// only for an estimate that is too small, although above 22 bits the error of
// the reciprocal can make it too large. It also cuts a signed quotient to the
// bits of its inputs, which is one too few for the least number over -1. This
// IR pass runs right before it, and expands such divisions itself.

#include "Core/IRRuleSet.h"
#include "Core/Opaque.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Support/KnownBits.h"

using namespace burnish;

static constexpr unsigned FloatBits = 24;
/// The estimate is off by under 1.5 / 2^23 of itself, which up to here is less
/// than the distance to the next integer.
static constexpr unsigned SafeMagnitudeBits = 22;

namespace {
/// A scalar division, or one lane of a vector's.
struct Division {
  Division(Instruction &I, Value *X, Value *Y, const SimplifyQuery &Query)
      : I(I), X(X), Y(Y), Query(Query),
        IsSigned(I.getOpcode() == Instruction::SDiv ||
                 I.getOpcode() == Instruction::SRem),
        IsRemainder(I.getOpcode() == Instruction::SRem ||
                    I.getOpcode() == Instruction::URem),
        Size(I.getType()->getScalarSizeInBits()), XBits(bitsOf(X)),
        YBits(bitsOf(Y)) {}

  Division(Instruction &I, const IRContext &C)
      : Division(I, I.getOperand(0), I.getOperand(1), C.Query) {}

  unsigned bitsOf(const Value *V) const {
    return IsSigned
               ? ComputeMaxSignificantBits(V, Query.DL, Query.AC, &I, Query.DT)
               : computeKnownBits(V, Query).countMaxActiveBits();
  }

  unsigned bits() const { return std::max(XBits, YBits); }

  /// The others become multiplications or shifts, or are left to a loop.
  bool mayBeShortened() const {
    return Size <= 64 &&
           !(isa<Constant>(Y) &&
             (Size <= 32 || isKnownToBeAPowerOfTwo(Y, /*OrZero=*/true, Query)));
  }

  bool mayOvershoot() const { return XBits - IsSigned > SafeMagnitudeBits; }

  bool mayOutgrow() const {
    return IsSigned && !IsRemainder && bits() < Size &&
           !isKnownNonNegative(X, Query) &&
           computeKnownBits(Y, Query).Zero.isZero();
  }

  Instruction &I;
  Value *X, *Y;
  const SimplifyQuery &Query;
  bool IsSigned, IsRemainder;
  unsigned Size, XBits, YBits;
};
} // namespace

static bool isFaultyAsFloats(const Division &D) {
  return D.bits() <= FloatBits && (D.mayOvershoot() || D.mayOutgrow());
}

static void divideAsFloats(Instruction &I, const IRContext &C) {
  Division D(I, C);
  IRBuilder<> B(&I);
  Type *Word = B.getInt32Ty(), *Float = B.getFloatTy();
  Value *X = B.CreateIntCast(D.X, Word, D.IsSigned);
  Value *Y = B.CreateIntCast(D.Y, Word, D.IsSigned);
  auto ToFloat = D.IsSigned ? Instruction::SIToFP : Instruction::UIToFP;
  Value *FX = B.CreateCast(ToFloat, X, Float);
  Value *FY = B.CreateCast(ToFloat, Y, Float);
  Value *Estimate = B.CreateUnaryIntrinsic(
      Intrinsic::trunc,
      B.CreateFMul(FX, B.CreateUnaryIntrinsic(Intrinsic::amdgcn_rcp, FY)));
  Value *Rest = B.CreateFMA(B.CreateFNeg(Estimate), FY, FX);

  // One step away from zero, or one towards it.
  Value *Step = D.IsSigned ? B.CreateOr(B.CreateAShr(B.CreateXor(X, Y), 31), 1)
                           : B.getInt32(1);
  Value *RestSize = B.CreateUnaryIntrinsic(Intrinsic::fabs, Rest);
  Value *IsShort =
      B.CreateFCmpOGE(RestSize, B.CreateUnaryIntrinsic(Intrinsic::fabs, FY));
  Value *Correction = B.CreateSelect(IsShort, Step, B.getInt32(0));
  if (D.mayOvershoot()) {
    Value *IsPast = B.CreateFCmpOLT(D.IsSigned ? B.CreateFMul(Rest, FX) : Rest,
                                    ConstantFP::getZero(Float));
    Correction = B.CreateSelect(IsPast, B.CreateNeg(Step), Correction);
  }
  Value *Result = B.CreateAdd(B.CreateFPToSI(Estimate, Word), Correction);
  if (D.IsRemainder)
    Result = B.CreateSub(X, B.CreateMul(Result, Y));

  // These change nothing, but tell later passes how few bits there are.
  unsigned Spare = 32 - D.bits() - D.IsSigned;
  Result = D.IsSigned ? B.CreateAShr(B.CreateShl(Result, Spare), Spare)
                      : B.CreateAnd(Result, UINT32_MAX >> Spare);
  replaceAndErase(I, B.CreateIntCast(Result, I.getType(), D.IsSigned));
}

static bool isFaultyAsWords(const Division &D) {
  return D.XBits == 32 && D.YBits <= 32 && D.mayOutgrow();
}

static void divideMagnitudes(Instruction &I, const IRContext &) {
  IRBuilder<> B(&I);
  Value *Signs[2], *Magnitudes[2];
  for (unsigned Side : {0, 1}) {
    Value *Word = B.CreateTrunc(I.getOperand(Side), B.getInt32Ty());
    Signs[Side] = B.CreateAShr(Word, 31);
    Magnitudes[Side] = B.CreateXor(B.CreateAdd(Word, Signs[Side]), Signs[Side]);
  }
  Value *Magnitude =
      B.CreateZExt(B.CreateUDiv(Magnitudes[0], Magnitudes[1]), I.getType());
  Value *Sign = B.CreateSExt(B.CreateXor(Signs[0], Signs[1]), I.getType());
  replaceAndErase(I, B.CreateSub(B.CreateXor(Magnitude, Sign), Sign));
}

static bool standsBefore(const Instruction &A, const Instruction &B) {
  if (A.getParent() == B.getParent())
    return A.comesBefore(&B);
  const BasicBlock *Block = B.getParent();
  while (Block && Block != A.getParent())
    Block = Block->getPrevNode();
  return Block;
}

/// The faulty pass works backwards through the function. What it makes of a
/// later division, or of arithmetic on a select, may show that \p V is short.
static bool mayShrinkBefore(const Value *V, const Instruction &Reader) {
  SmallSetVector<const Value *, 16> Seen;
  Seen.insert(V);
  size_t Next = 0;
  for (unsigned Depth = 0; Depth <= MaxAnalysisRecursionDepth; ++Depth)
    for (size_t End = Seen.size(); Next < End; ++Next) {
      const auto *I = dyn_cast<Instruction>(Seen[Next]);
      if (!I || I == &Reader || isHidden(I) ||
          !I->getType()->isIntOrIntVectorTy())
        continue;
      using namespace PatternMatch;
      auto Choice = m_Select(m_Value(), m_Constant(), m_Constant());
      bool IsRewritten =
          I->isIntDivRem() ||
          (I->isBinaryOp() && any_of(I->operand_values(), [&](const Value *Op) {
             return match(isa<CastInst>(Op) ? cast<User>(Op)->getOperand(0)
                                            : Op,
                          Choice);
           }));
      if (IsRewritten && !standsBefore(*I, Reader))
        return true;
      Seen.insert_range(I->operand_values());
    }
  return false;
}

/// The input that is too long for a fault now, if none is sure to stay so.
static std::optional<unsigned> findShrinkingInput(const Division &D) {
  unsigned Limit = D.IsSigned && D.Size > 32 ? 32 : FloatBits;
  bool MayShrink[] = {D.XBits > FloatBits && mayShrinkBefore(D.X, D.I),
                      D.YBits > FloatBits && mayShrinkBefore(D.Y, D.I)};
  if ((D.XBits > Limit && !MayShrink[0]) || (D.YBits > Limit && !MayShrink[1]))
    return std::nullopt;
  const bool *Found = find(MayShrink, true);
  if (Found == std::end(MayShrink))
    return std::nullopt;
  return Found - MayShrink;
}

static bool hasShrinkingInput(const Division &D) {
  return findShrinkingInput(D).has_value();
}

static void hideShrinkingInput(Instruction &I, const IRContext &C) {
  if (std::optional<unsigned> Input = findShrinkingInput(Division(I, C)))
    hide(I.getOperandUse(*Input));
}

template <bool (*IsFaulty)(const Division &)>
static bool isScalarDivision(Instruction &I, const IRContext &C) {
  if (!I.isIntDivRem() || I.getType()->isVectorTy())
    return false;
  Division D(I, C);
  return D.mayBeShortened() && IsFaulty(D);
}

/// More may be known of one lane than of all.
static bool hasFaultyLane(Instruction &I, const IRContext &C) {
  auto *Vector = dyn_cast<FixedVectorType>(I.getType());
  if (!Vector || !I.isIntDivRem())
    return false;
  IRBuilder<> B(&I);
  return any_of(seq(Vector->getNumElements()), [&](unsigned Lane) {
    Value *X = B.CreateExtractElement(I.getOperand(0), Lane);
    Value *Y = B.CreateExtractElement(I.getOperand(1), Lane);
    Division D(I, X, Y, C.Query);
    bool IsFaulty =
        D.mayBeShortened() &&
        (isFaultyAsFloats(D) || isFaultyAsWords(D) || hasShrinkingInput(D));
    for (Value *Element : {X, Y})
      if (auto *Extract = dyn_cast<Instruction>(Element))
        Extract->eraseFromParent();
    return IsFaulty;
  });
}

static void divideByLane(Instruction &I, const IRContext &) {
  IRBuilder<> B(&I);
  auto Divide = [&](ArrayRef<Value *> Lane) {
    return B.CreateBinOp(cast<BinaryOperator>(I).getOpcode(), Lane[0], Lane[1]);
  };
  replaceAndErase(I, buildByLane(B, I.getType(),
                                 {I.getOperand(0), I.getOperand(1)}, Divide));
}

static constexpr IRRule DivisionRules[] = {
    {"vector_division_to_lanes", hasFaultyLane, divideByLane},
    {"short_division_to_corrected_float", isScalarDivision<isFaultyAsFloats>,
     divideAsFloats},
    {"widened_division_to_magnitudes", isScalarDivision<isFaultyAsWords>,
     divideMagnitudes},
    {"shrinking_division_input_to_opaque", isScalarDivision<hasShrinkingInput>,
     hideShrinkingInput},
};

namespace {
struct DivisionRepair : IRRuleSet {
  static inline char ID = 0;
  DivisionRepair() : IRRuleSet(ID, DivisionRules) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<AssumptionCacheTracker>();
    AU.addRequired<DominatorTreeWrapperPass>();
    IRRuleSet::getAnalysisUsage(AU);
  }
};
} // namespace

static const RegisterPass<DivisionRepair>
    RegisterDivisionRepair("burnish-division-repair",
                           "Burnish division repair");
