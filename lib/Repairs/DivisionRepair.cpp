// amdgpu-codegenprepare divides numbers of up to 24 bits as floats. It allows
// only for an estimate that is too small, although above 22 bits the error of
// the reciprocal can make it too large. It also cuts a signed quotient to the
// bits of its inputs, which is one too few for the least number over -1. This
// IR pass runs before it, and expands just those divisions itself.

#include "Plugin/IRRulePass.h"
#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Support/KnownBits.h"

using namespace burnish;

static constexpr unsigned FloatBits = 24;
/// The estimate is off by under 1.5 / 2^23 of itself, which up to here is less
/// than the distance to the next integer.
static constexpr unsigned SafeMagnitudeBits = 22;

namespace {
struct Division {
  BinaryOperator *Operation;
  bool IsSigned, IsRemainder;
  /// Of the wider input.
  unsigned Bits;
  bool MayOvershoot;
};
} // namespace

static std::optional<Division> findFault(BinaryOperator &I,
                                         const SimplifyQuery &Query) {
  unsigned Opcode = I.getOpcode(), Size = I.getType()->getScalarSizeInBits();
  bool IsSigned = Opcode == Instruction::SDiv || Opcode == Instruction::SRem;
  bool IsRemainder = Opcode == Instruction::SRem || Opcode == Instruction::URem;
  Value *X = I.getOperand(0), *Y = I.getOperand(1);
  // These become multiplications or shifts.
  if (isa<Constant>(Y) &&
      (Size <= 32 || isKnownToBeAPowerOfTwo(Y, /*OrZero=*/true, Query)))
    return std::nullopt;
  auto BitsOf = [&](const Value *V) {
    return IsSigned
               ? ComputeMaxSignificantBits(V, Query.DL, Query.AC, &I, Query.DT)
               : computeKnownBits(V, Query).countMaxActiveBits();
  };
  unsigned XBits = BitsOf(X), Bits = std::max(XBits, BitsOf(Y));
  bool MayOvershoot = XBits - IsSigned > SafeMagnitudeBits;
  bool MayOutgrow = IsSigned && !IsRemainder && XBits == Bits && Bits < Size &&
                    !isKnownNonNegative(X, Query) &&
                    computeKnownBits(Y, Query).Zero.isZero();
  if (Size > 64 || Bits > FloatBits || !(MayOvershoot || MayOutgrow))
    return std::nullopt;
  return Division{&I, IsSigned, IsRemainder, Bits, MayOvershoot};
}

static Value *expand(IRBuilder<> &B, const Division &D, Value *X, Value *Y) {
  Type *Ty = X->getType(), *Word = B.getInt32Ty(), *Float = B.getFloatTy();
  X = B.CreateIntCast(X, Word, D.IsSigned);
  Y = B.CreateIntCast(Y, Word, D.IsSigned);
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
  if (D.MayOvershoot) {
    Value *IsPast = B.CreateFCmpOLT(D.IsSigned ? B.CreateFMul(Rest, FX) : Rest,
                                    ConstantFP::getZero(Float));
    Correction = B.CreateSelect(IsPast, B.CreateNeg(Step), Correction);
  }
  Value *Result = B.CreateAdd(B.CreateFPToSI(Estimate, Word), Correction);
  if (D.IsRemainder)
    Result = B.CreateSub(X, B.CreateMul(Result, Y));

  // These change nothing, but tell later passes how few bits there are.
  unsigned Spare = 32 - D.Bits - D.IsSigned;
  Result = D.IsSigned ? B.CreateAShr(B.CreateShl(Result, Spare), Spare)
                      : B.CreateAnd(Result, UINT32_MAX >> Spare);
  return B.CreateIntCast(Result, Ty, D.IsSigned);
}

static Value *expand(const Division &D) {
  IRBuilder<> B(D.Operation);
  Value *X = D.Operation->getOperand(0), *Y = D.Operation->getOperand(1);
  auto *Vector = dyn_cast<FixedVectorType>(X->getType());
  if (!Vector)
    return expand(B, D, X, Y);
  Value *Result = PoisonValue::get(Vector);
  for (unsigned I = 0; I < Vector->getNumElements(); ++I) {
    Value *Dividend = B.CreateExtractElement(X, I);
    Value *Divisor = B.CreateExtractElement(Y, I);
    Result = B.CreateInsertElement(Result, expand(B, D, Dividend, Divisor), I);
  }
  return Result;
}

namespace {
class DivisionRepair : public IRRulePass {
public:
  static inline char ID = 0;
  DivisionRepair() : IRRulePass(ID, "short_division_to_corrected_float") {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<AssumptionCacheTracker>();
    AU.addRequired<DominatorTreeWrapperPass>();
    IRRulePass::getAnalysisUsage(AU);
  }

private:
  bool run(Function &F) override {
    SimplifyQuery Query(
        F.getDataLayout(),
        &getAnalysis<DominatorTreeWrapperPass>().getDomTree(),
        &getAnalysis<AssumptionCacheTracker>().getAssumptionCache(F));
    SmallVector<Division> Faulty;
    for (Instruction &I : instructions(F))
      if (I.isIntDivRem())
        if (auto D = findFault(cast<BinaryOperator>(I),
                               Query.getWithInstruction(&I)))
          Faulty.push_back(*D);
    for (const Division &D : Faulty) {
      report(*D.Operation);
      D.Operation->replaceAllUsesWith(expand(D));
      D.Operation->eraseFromParent();
    }
    return !Faulty.empty();
  }
};
} // namespace

static const RegisterPass<DivisionRepair>
    RegisterDivisionRepair("burnish-division-repair",
                           "Burnish division repair");
