#include "IR/Arithmetic.h"
#include "IR/Operations.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Operator.h"

using namespace burnish;
using namespace llvm;

using Overflowing = APInt (APInt::*)(const APInt &, bool &) const;

static Scalar wrapping(const Instruction &I, const APInt &A, const APInt &B,
                       Overflowing Unsigned, Overflowing Signed) {
  bool UnsignedWrap, SignedWrap = false;
  APInt Result = (A.*Unsigned)(B, UnsignedWrap);
  if (I.hasNoSignedWrap())
    (void)(A.*Signed)(B, SignedWrap);
  return poisonIf(SignedWrap || (UnsignedWrap && I.hasNoUnsignedWrap()),
                  Result);
}

static Scalar divide(const Instruction &I, const APInt &A, const APInt &B) {
  bool IsSigned =
      I.getOpcode() == Instruction::SDiv || I.getOpcode() == Instruction::SRem;
  if (B.isZero() || (IsSigned && A.isMinSignedValue() && B.isAllOnes()))
    throw Undefined();
  APInt Remainder = IsSigned ? A.srem(B) : A.urem(B);
  if (!isa<PossiblyExactOperator>(I))
    return {Remainder};
  return poisonIf(I.isExact() && !Remainder.isZero(),
                  IsSigned ? A.sdiv(B) : A.udiv(B));
}

static Scalar integerBinary(const Instruction &I, const APInt &A,
                            const APInt &B) {
  if (I.isShift() && B.uge(A.getBitWidth()))
    return poisonIf(true, A);
  switch (I.getOpcode()) {
  case Instruction::Add:
    return wrapping(I, A, B, &APInt::uadd_ov, &APInt::sadd_ov);
  case Instruction::Sub:
    return wrapping(I, A, B, &APInt::usub_ov, &APInt::ssub_ov);
  case Instruction::Mul:
    return wrapping(I, A, B, &APInt::umul_ov, &APInt::smul_ov);
  case Instruction::Shl:
    return wrapping(I, A, B, &APInt::ushl_ov, &APInt::sshl_ov);
  case Instruction::LShr:
    return poisonIf(I.isExact() && B.ugt(A.countr_zero()), A.lshr(B));
  case Instruction::AShr:
    return poisonIf(I.isExact() && B.ugt(A.countr_zero()), A.ashr(B));
  case Instruction::And:
    return {A & B};
  case Instruction::Or:
    return poisonIf(
        cast<PossiblyDisjointInst>(I).isDisjoint() && A.intersects(B), A | B);
  case Instruction::Xor:
    return {A ^ B};
  default:
    return divide(I, A, B);
  }
}

static Scalar integerOperation(const Instruction &I, ArrayRef<Scalar> Operands,
                               unsigned Width) {
  const APInt &A = Operands[0].Bits;
  if (I.isBinaryOp())
    return integerBinary(I, A, Operands[1].Bits);
  bool BreaksNonNeg =
      isa<PossiblyNonNegInst>(I) && I.hasNonNeg() && A.isNegative();
  switch (I.getOpcode()) {
  case Instruction::ICmp: {
    const auto &Compare = cast<ICmpInst>(I);
    const APInt &B = Operands[1].Bits;
    return poisonIf(Compare.hasSameSign() && A.isNegative() != B.isNegative(),
                    APInt(1, ICmpInst::compare(A, B, Compare.getPredicate())));
  }
  case Instruction::Trunc:
    return poisonIf((I.hasNoUnsignedWrap() && !A.isIntN(Width)) ||
                        (I.hasNoSignedWrap() && !A.isSignedIntN(Width)),
                    A.trunc(Width));
  case Instruction::ZExt:
    return poisonIf(BreaksNonNeg, A.zext(Width));
  case Instruction::SExt:
    return {A.sext(Width)};
  case Instruction::UIToFP:
  case Instruction::SIToFP: {
    APFloat Result(I.getType()->getScalarType()->getFltSemantics());
    Result.convertFromAPInt(A, isa<SIToFPInst>(I), Nearest);
    return poisonIf(BreaksNonNeg, Result.bitcastToAPInt());
  }
  default:
    return evaluateIntegerIntrinsic(cast<CallBase>(I), Operands);
  }
}

/// Whether \p I only looks at or changes bits, so that no denormal is flushed.
static bool keepsDenormals(const Instruction &I) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  return Call ? is_contained<Intrinsic::ID>(
                    {Intrinsic::fabs, Intrinsic::copysign,
                     Intrinsic::is_fpclass, Intrinsic::amdgcn_class},
                    Call->getIntrinsicID())
              : I.getOpcode() == Instruction::FNeg;
}

static Scalar floatOperation(const Instruction &I, ArrayRef<Scalar> Given,
                             unsigned Width) {
  FloatRules R(I, I.getOperand(0)->getType());
  bool Flushes = R.Denormals != DenormalMode::getIEEE() && !keepsDenormals(I);
  SmallVector<Scalar, 4> Operands;
  Certainty Worst = Certainty::Known;
  for (auto [Index, S] : enumerate(Given)) {
    if (!I.getOperand(Index)->getType()->isFPOrFPVectorTy())
      Operands.push_back({S.Bits, ofBits(S.State)});
    else
      Operands.push_back(Flushes ? R.flushed(R.promised(S)) : R.promised(S));
    Worst = std::max(Worst, Operands.back().State);
  }
  if (Worst > Certainty::Near)
    return {APInt(Width, 0), Worst};
  Scalar Result = evaluateFloatInstruction(I, R, Operands);
  if (!I.getType()->isFPOrFPVectorTy())
    return Result;
  if (I.getType() != I.getOperand(0)->getType())
    return FloatRules(I, I.getType()).promised(Result);
  return R.promised(Flushes ? R.flushed(Result) : Result);
}

static Scalar select(const Instruction &I, ArrayRef<Scalar> Operands) {
  Scalar Chosen = Operands[Operands[0].Bits.isOne() ? 1 : 2];
  Chosen.State = std::max(Chosen.State, ofBits(Operands[0].State));
  if (!I.getType()->isFPOrFPVectorTy())
    return Chosen;
  FloatRules R(I, I.getType());
  // Read strictly, the flags speak of the arm that is not chosen too.
  for (const Scalar &Arm : Operands.drop_front())
    if (Arm.State != Certainty::Poison &&
        R.promised(Arm).State == Certainty::Poison)
      Chosen.State = Certainty::Poison;
  return R.promised(Chosen);
}

Scalar burnish::evaluateLane(const Instruction &I, ArrayRef<Scalar> Operands) {
  if (isa<SelectInst>(I))
    return select(I, Operands);
  unsigned Width = I.getType()->getScalarSizeInBits();
  if (I.getOperand(0)->getType()->isFPOrFPVectorTy())
    return floatOperation(I, Operands, Width);
  if (I.isIntDivRem() && !Operands[1].isKnown())
    throw Undefined{Operands[1].State == Certainty::Poison};
  Certainty Worst = Certainty::Known;
  for (const Scalar &S : Operands)
    Worst = std::max(Worst, ofBits(S.State));
  if (Worst != Certainty::Known && !I.isIntDivRem())
    return {APInt(Width, 0), Worst};
  Scalar Result = integerOperation(I, Operands, Width);
  Result.State = std::max(Result.State, Worst);
  return I.getType()->isFPOrFPVectorTy()
             ? FloatRules(I, I.getType()).promised(Result)
             : Result;
}

void burnish::applyFloatPromises(const Value &V, Datum &D) {
  if (!V.getType()->isFPOrFPVectorTy())
    return;
  FloatRules R(cast<Instruction>(V), V.getType());
  for (Scalar &S : D)
    S = R.promised(S);
}

bool burnish::isLaneWise(const CallBase &Call) {
  if (Call.getIntrinsicID() == Intrinsic::fptrunc_round)
    return true;
  auto IsPlain = [](const Value *V) {
    return V->getType()->isIntOrIntVectorTy() ||
           V->getType()->isFPOrFPVectorTy();
  };
  // OpenCL marks every call convergent, so only the declaration tells.
  return isa<IntrinsicInst>(Call) && Call.arg_size() &&
         Call.doesNotAccessMemory() &&
         !Call.getCalledFunction()->isConvergent() &&
         all_of(Call.args(), IsPlain) &&
         (IsPlain(&Call) || Call.getType()->isStructTy());
}

bool burnish::isElementWise(const CallBase &Call) {
  Type *T = Call.getType();
  return !T->isStructTy() &&
         T->isVectorTy() == Call.getArgOperand(0)->getType()->isVectorTy() &&
         !Call.getCalledOperand()->getName().starts_with("llvm.vector.");
}
