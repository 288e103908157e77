// The float instructions and intrinsics that are exact unless flags say more.

#include "IR/Operations.h"
#include "llvm/ADT/APSInt.h"
#include "llvm/IR/FPEnv.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace burnish;
using namespace llvm;

static Scalar negated(const FloatRules &R, const Scalar &A) {
  Scalar Result = overCorners(A, &R.Format, [](ArrayRef<Scalar> Of) {
    return Scalar{Of[0].Bits ^ APInt::getSignMask(Of[0].Bits.getBitWidth()),
                  Of[0].State};
  });
  Result.Origin = A.Origin;
  return Result;
}

/// Whether one of the \p Possible outcomes, which are bits, is \p Wanted.
static Scalar isAmong(unsigned Possible, unsigned Wanted) {
  return {APInt(1, (Possible & Wanted) != 0),
          Possible & Wanted && Possible & ~Wanted ? Certainty::Open
                                                  : Certainty::Known};
}

static Scalar compareFloats(const FloatRules &R, const Scalar &A,
                            const Scalar &B, CmpInst::Predicate Predicate) {
  if ((R.classes(A) | R.classes(B)) & fcNan)
    return isAmong(CmpInst::FCMP_UNO, Predicate);
  double LowA = R.least(A), HighA = R.greatest(A), LowB = R.least(B),
         HighB = R.greatest(B);
  return isAmong(CmpInst::FCMP_OLT * (LowA < HighB) |
                     CmpInst::FCMP_OGT * (HighA > LowB) |
                     CmpInst::FCMP_OEQ * (LowA <= HighB && LowB <= HighA),
                 Predicate);
}

static Scalar floatToInteger(const Instruction &I, const FloatRules &R,
                             const Scalar &A, bool IsUnsigned, bool Saturates,
                             RoundingMode Mode = RoundingMode::TowardZero) {
  return overCorners(A, nullptr, [&](ArrayRef<Scalar> Of) {
    bool Ignored;
    APSInt Result(I.getType()->getScalarSizeInBits(), IsUnsigned);
    bool Invalid = R.value(Of[0]).convertToInteger(Result, Mode, &Ignored) &
                   APFloat::opInvalidOp;
    return poisonIf(Invalid && !Saturates, Result);
  });
}

static Scalar floatRemainder(const FloatRules &R, const Scalar &A,
                             const Scalar &B) {
  APFloat Result = R.value(A);
  Result.mod(R.value(B));
  // The least error in the quotient can change it by the whole divisor.
  bool IsExact =
      std::max(A.State, B.State) < Certainty::Near && !R.Flags.approxFunc();
  return IsExact ? computed(Result) : opened(A);
}

// clang-format off
Scalar burnish::evaluateFloatInstruction(const Instruction &I, const FloatRules &R, ArrayRef<Scalar> Operands) {
  const Scalar &A = Operands[0], &B = Operands.back();
  switch (I.getOpcode()) {
  case Instruction::FNeg: return negated(R, A);
  case Instruction::FAdd: return R.add(A, B);
  case Instruction::FSub: return R.add(A, negated(R, B));
  case Instruction::FMul: return R.multiply(A, B);
  case Instruction::FDiv: return R.divide(A, B);
  case Instruction::FRem: return floatRemainder(R, A, B);
  case Instruction::FCmp: return compareFloats(R, A, B, cast<FCmpInst>(I).getPredicate());
  case Instruction::FPTrunc: case Instruction::FPExt: return FloatRules(I, I.getType()).convert(A, R);
  case Instruction::FPToUI: case Instruction::FPToSI: return floatToInteger(I, R, A, isa<FPToUIInst>(I), false);
  default: return evaluateFloatIntrinsic(cast<CallBase>(I), R, Operands);
  }
}
// clang-format on

static Scalar narrowedWithMode(const CallBase &Call, const FloatRules &From,
                               const Scalar &A) {
  const Metadata *Name =
      cast<MetadataAsValue>(Call.getArgOperand(1))->getMetadata();
  RoundingMode Mode =
      convertStrToRoundingMode(cast<MDString>(Name)->getString())
          .value_or(Nearest);
  FloatRules To(Call, Call.getType());
  return To.flushed(overCorners(A, &To.Format, [&](ArrayRef<Scalar> Of) {
    return To.fromReal(From.real(Of[0]), Mode);
  }));
}

static Scalar integral(APFloat A, RoundingMode Mode) {
  A.roundToIntegral(Mode);
  return computed(A);
}

/// minnum and maxnum may take either zero, and may ignore a signalling NaN.
static Scalar looseExtreme(const APFloat &A, const APFloat &B,
                           const APFloat &Result) {
  if (A.isSignaling() || B.isSignaling())
    return opened(computed(Result));
  return A.isZero() && B.isZero()
             ? FloatBounds(A.getSemantics()).either(computed(A), computed(B))
             : computed(Result);
}

static Scalar medianOfThree(const APFloat &A, const APFloat &B,
                            const APFloat &C) {
  Scalar Result =
      computed(A.isNaN() || B.isNaN() || C.isNaN()
                   ? minimumnum(minimumnum(A, B), C)
                   : maximum(minimum(A, B), minimum(maximum(A, B), C)));
  if (A.isSignaling() || B.isSignaling() || C.isSignaling())
    return opened(Result);
  return A.isZero() + B.isZero() + C.isZero() > 1
             ? FloatBounds(A.getSemantics()).withEitherZero(Result)
             : Result;
}

// clang-format off
static std::optional<Scalar> monotonicAtPoint(Intrinsic::ID Id, const FloatRules &R, ArrayRef<Scalar> Operands) {
  APFloat A = R.value(Operands[0]);
  auto B = [&] { return R.value(Operands[1]); };
  switch (Id) {
  case Intrinsic::fabs: return Scalar{abs(A).bitcastToAPInt(), Operands[0].State};
  case Intrinsic::copysign: return Scalar{APFloat::copySign(A, B()).bitcastToAPInt(), std::max(Operands[0].State, ofBits(Operands[1].State))};
  case Intrinsic::arithmetic_fence: return Scalar{Operands[0].Bits, Operands[0].State};
  case Intrinsic::canonicalize: return computed(A);
  case Intrinsic::minnum: return looseExtreme(A, B(), minimumnum(A, B()));
  case Intrinsic::maxnum: return looseExtreme(A, B(), maximumnum(A, B()));
  case Intrinsic::minimumnum: return computed(minimumnum(A, B()));
  case Intrinsic::maximumnum: return computed(maximumnum(A, B()));
  case Intrinsic::minimum: return computed(minimum(A, B()));
  case Intrinsic::maximum: return computed(maximum(A, B()));
  case Intrinsic::amdgcn_fmed3: return medianOfThree(A, B(), R.value(Operands[2]));
  case Intrinsic::floor: return integral(A, RoundingMode::TowardNegative);
  case Intrinsic::ceil: return integral(A, RoundingMode::TowardPositive);
  case Intrinsic::trunc: return integral(A, RoundingMode::TowardZero);
  case Intrinsic::round: return integral(A, RoundingMode::NearestTiesToAway);
  case Intrinsic::rint: case Intrinsic::nearbyint: case Intrinsic::roundeven: return integral(A, Nearest);
  case Intrinsic::ldexp: return computed(scalbn(A, int(std::clamp<double>(Operands[1].Bits.signedRoundToDouble(), -9999, 9999)), Nearest));
  default: return std::nullopt;
  }
}

std::optional<Scalar> burnish::evaluateMonotonic(Intrinsic::ID Id, const FloatRules &R, ArrayRef<Scalar> Operands) {
  std::optional<Scalar> Result = monotonicAtPoint(Id, R, Operands);
  if (!Result || all_of(Operands, [](const Scalar &S) { return S.State < Certainty::Near; }))
    return Result;
  return overCorners(Operands, &R.Format, [&](ArrayRef<Scalar> Corner) { return monotonicAtPoint(Id, R, Corner).value_or(*Result); });
}

Scalar burnish::evaluateFloatIntrinsic(const CallBase &Call, const FloatRules &R, ArrayRef<Scalar> Operands) {
  const Scalar &A = Operands[0];
  Intrinsic::ID Id = Call.getIntrinsicID();
  switch (Id) {
  case Intrinsic::fma: return R.fusedMultiplyAdd(Operands);
  case Intrinsic::fmuladd: return R.multiplyAdd(Operands);
  case Intrinsic::fptrunc_round: return narrowedWithMode(Call, R, A);
  case Intrinsic::fptoui_sat: return floatToInteger(Call, R, A, true, true);
  case Intrinsic::fptosi_sat: return floatToInteger(Call, R, A, false, true);
  case Intrinsic::lrint: case Intrinsic::llrint: return floatToInteger(Call, R, A, false, false, Nearest);
  case Intrinsic::lround: case Intrinsic::llround: return floatToInteger(Call, R, A, false, false, RoundingMode::NearestTiesToAway);
  case Intrinsic::is_fpclass: case Intrinsic::amdgcn_class: return isAmong(R.classes(A), Operands[1].Bits.getZExtValue());
  default: break;
  }
  if (std::optional<Scalar> Result = evaluateMonotonic(Id, R, Operands))
    return *Result;
  if (std::optional<Scalar> Result = evaluateApproximation(Id, R, Operands))
    return *Result;
  return evaluateAsInstruction(Call, Operands);
}
// clang-format on
