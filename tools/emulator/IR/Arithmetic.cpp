#include "IR/Arithmetic.h"
#include "Support.h"
#include "llvm/ADT/APSInt.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Intrinsics.h"
#include "llvm/IR/Operator.h"

using namespace burnish;
using namespace llvm;

APFloat burnish::floatOperand(const Instruction &I, ArrayRef<Scalar> Operands,
                              unsigned Index) {
  return {I.getOperand(Index)->getType()->getScalarType()->getFltSemantics(),
          Operands[Index].Bits};
}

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

static Scalar floatOperation(const Instruction &I, ArrayRef<Scalar> Operands,
                             unsigned Width) {
  APFloat A = floatOperand(I, Operands, 0);
  auto B = [&] { return floatOperand(I, Operands, 1); };
  bool Ignored;
  switch (I.getOpcode()) {
  case Instruction::FNeg:
    return {neg(A).bitcastToAPInt(), Operands[0].State};
  case Instruction::FAdd:
    return computed(A + B());
  case Instruction::FSub:
    return computed(A - B());
  case Instruction::FMul:
    return computed(A * B());
  case Instruction::FDiv:
    return computed(A / B());
  case Instruction::FCmp:
    return {
        APInt(1, FCmpInst::compare(A, B(), cast<FCmpInst>(I).getPredicate()))};
  case Instruction::FPTrunc:
  case Instruction::FPExt:
    A.convert(I.getType()->getScalarType()->getFltSemantics(), Nearest,
              &Ignored);
    return computed(A);
  case Instruction::FPToUI:
  case Instruction::FPToSI: {
    APSInt Result(Width, isa<FPToUIInst>(I));
    bool Invalid =
        A.convertToInteger(Result, RoundingMode::TowardZero, &Ignored) &
        APFloat::opInvalidOp;
    return poisonIf(Invalid, Result);
  }
  case Instruction::Call:
    return evaluateFloatIntrinsic(cast<CallBase>(I), Operands);
  default:
    throw Unsupported(Twine("the instruction ") + I.getOpcodeName());
  }
}

/// What fast-math flags and the denormal mode make of an operand or a result.
static Certainty allowed(const Instruction &I, Type *T, const Scalar &S) {
  if (!T->isFPOrFPVectorTy())
    return Certainty::Known;
  const fltSemantics &Format = T->getScalarType()->getFltSemantics();
  APFloat Value(Format, S.Bits);
  if (isa<FPMathOperator>(I) && ((I.hasNoNaNs() && Value.isNaN()) ||
                                 (I.hasNoInfs() && Value.isInfinity())))
    return Certainty::Poison;
  bool MayFlush = Value.isDenormal() && I.getFunction()->getDenormalMode(
                                            Format) != DenormalMode::getIEEE();
  return MayFlush ? Certainty::Open : Certainty::Known;
}

static Scalar select(const Instruction &I, ArrayRef<Scalar> Operands) {
  Scalar Chosen = Operands[Operands[0].Bits.isOne() ? 1 : 2];
  Chosen.State = std::max(Chosen.State, Operands[0].State);
  // Read strictly, the flags speak of the arm that is not chosen too.
  for (const Scalar &Arm : Operands.drop_front())
    if (allowed(I, I.getType(), Arm) == Certainty::Poison)
      Chosen.State = Certainty::Poison;
  return Chosen;
}

Scalar burnish::evaluateLane(const Instruction &I, ArrayRef<Scalar> Operands) {
  if (isa<SelectInst>(I))
    return select(I, Operands);
  if (I.isIntDivRem() && !Operands[1].isKnown())
    throw Undefined{Operands[1].State == Certainty::Poison};
  Certainty Worst = Certainty::Known;
  for (auto [Index, S] : enumerate(Operands))
    Worst = std::max(
        {Worst, S.State, allowed(I, I.getOperand(Index)->getType(), S)});
  unsigned Width = I.getType()->getScalarSizeInBits();
  if (Worst > Certainty::AnyNaN && !I.isIntDivRem())
    return {APInt(Width, 0), Worst};
  Scalar Result = I.getOperand(0)->getType()->isFPOrFPVectorTy()
                      ? floatOperation(I, Operands, Width)
                      : integerOperation(I, Operands, Width);
  Result.State = std::max({Result.State, allowed(I, I.getType(), Result),
                           I.isIntDivRem() ? Worst : Certainty::Known});
  return Result;
}
