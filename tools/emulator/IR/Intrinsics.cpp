// The intrinsics whose result the IR fixes. Approximations are not among them.

#include "llvm/IR/Intrinsics.h"
#include "IR/Arithmetic.h"
#include "Support.h"
#include "llvm/ADT/APSInt.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include <cmath>

using namespace burnish;
using namespace llvm;

static Unsupported unknown(const CallBase &Call) {
  return Unsupported("a call of " + Call.getCalledOperand()->getName());
}

static APInt bitField(const APInt &A, const APInt &Offset, const APInt &Size,
                      bool IsSigned) {
  unsigned Width = A.getBitWidth(), From = Offset.urem(Width),
           Count = Size.urem(Width);
  if (!Count)
    return APInt(Width, 0);
  return IsSigned ? A.ashr(From).trunc(Count).sext(Width)
                  : A.lshr(From).trunc(Count).zext(Width);
}

static APInt product24(const APInt &A, const APInt &B, bool IsSigned) {
  return IsSigned ? A.trunc(24).sext(64) * B.trunc(24).sext(64)
                  : A.trunc(24).zext(64) * B.trunc(24).zext(64);
}

// clang-format off
Scalar burnish::evaluateIntegerIntrinsic(const CallBase &Call, ArrayRef<Scalar> Operands) {
  const APInt &A = Operands[0].Bits, &B = Operands[Operands.size() > 1].Bits, &C = Operands.back().Bits;
  unsigned Width = Call.getType()->getScalarSizeInBits();
  switch (Call.getIntrinsicID()) {
  case Intrinsic::smin: return {APIntOps::smin(A, B)};
  case Intrinsic::smax: return {APIntOps::smax(A, B)};
  case Intrinsic::umin: return {APIntOps::umin(A, B)};
  case Intrinsic::umax: return {APIntOps::umax(A, B)};
  case Intrinsic::uadd_sat: return {A.uadd_sat(B)};
  case Intrinsic::usub_sat: return {A.usub_sat(B)};
  case Intrinsic::sadd_sat: return {A.sadd_sat(B)};
  case Intrinsic::ssub_sat: return {A.ssub_sat(B)};
  case Intrinsic::ushl_sat: return poisonIf(B.uge(Width), A.ushl_sat(B));
  case Intrinsic::sshl_sat: return poisonIf(B.uge(Width), A.sshl_sat(B));
  case Intrinsic::ucmp: return {APInt(Width, A.ugt(B) - A.ult(B), true)};
  case Intrinsic::scmp: return {APInt(Width, A.sgt(B) - A.slt(B), true)};
  case Intrinsic::abs: return poisonIf(B.isOne() && A.isMinSignedValue(), A.abs());
  case Intrinsic::ctlz: return poisonIf(B.isOne() && A.isZero(), APInt(Width, A.countl_zero()));
  case Intrinsic::cttz: return poisonIf(B.isOne() && A.isZero(), APInt(Width, A.countr_zero()));
  case Intrinsic::ctpop: return {APInt(Width, A.popcount())};
  case Intrinsic::bitreverse: return {A.reverseBits()};
  case Intrinsic::bswap: return {A.byteSwap()};
  case Intrinsic::fshl: return {A.concat(B).shl(C.urem(Width)).extractBits(Width, Width)};
  case Intrinsic::fshr: return {A.concat(B).extractBits(Width, C.urem(Width))};
  case Intrinsic::amdgcn_ubfe: return {bitField(A, B, C, false)};
  case Intrinsic::amdgcn_sbfe: return {bitField(A, B, C, true)};
  case Intrinsic::amdgcn_mul_u24: return {product24(A, B, false).trunc(Width)};
  case Intrinsic::amdgcn_mul_i24: return {product24(A, B, true).trunc(Width)};
  case Intrinsic::amdgcn_mulhi_u24: return {product24(A, B, false).extractBits(32, 32)};
  case Intrinsic::amdgcn_mulhi_i24: return {product24(A, B, true).extractBits(32, 32)};
  default: throw unknown(Call);
  }
}
// clang-format on

static Scalar rounded(APFloat A, RoundingMode Mode) {
  A.roundToIntegral(Mode);
  return computed(A);
}

/// minnum and maxnum may take either zero, and may ignore a signalling NaN.
static Scalar looseExtreme(const APFloat &A, const APFloat &B,
                           const APFloat &Result) {
  if (A.isSignaling() || B.isSignaling() ||
      (A.isZero() && B.isZero() && !A.bitwiseIsEqual(B)))
    return {Result.bitcastToAPInt(), Certainty::Open};
  return computed(Result);
}

/// A double has enough bits that rounding twice changes no square root.
static Scalar squareRoot(const APFloat &A) {
  bool Ignored;
  APFloat Root(std::sqrt(A.convertToDouble()));
  Root.convert(A.getSemantics(), Nearest, &Ignored);
  return computed(Root);
}

static Scalar saturated(const APFloat &A, unsigned Width, bool IsUnsigned) {
  bool Ignored;
  APSInt Result(Width, IsUnsigned);
  A.convertToInteger(Result, RoundingMode::TowardZero, &Ignored);
  return {Result};
}

static Scalar median(const APFloat &A, const APFloat &B, const APFloat &C) {
  Scalar Result = computed(maximum(minimum(A, B), minimum(maximum(A, B), C)));
  if (!Result.isKnown() || A.isZero() + B.isZero() + C.isZero() > 1)
    Result.State = Certainty::Open;
  return Result;
}

// clang-format off
Scalar burnish::evaluateFloatIntrinsic(const CallBase &Call, ArrayRef<Scalar> Operands) {
  APFloat A = floatOperand(Call, Operands, 0);
  auto B = [&] { return floatOperand(Call, Operands, 1); };
  auto C = [&] { return floatOperand(Call, Operands, 2); };
  const APInt &Integer = Operands.back().Bits;
  switch (Call.getIntrinsicID()) {
  case Intrinsic::fabs: return {abs(A).bitcastToAPInt(), Operands[0].State};
  case Intrinsic::copysign: return {APFloat::copySign(A, B()).bitcastToAPInt(), std::max(Operands[0].State, ofBits(Operands[1].State))};
  case Intrinsic::canonicalize: return computed(A);
  case Intrinsic::fma: A.fusedMultiplyAdd(B(), C(), Nearest); return computed(A);
  case Intrinsic::sqrt: return squareRoot(A);
  case Intrinsic::minnum: return looseExtreme(A, B(), minimumnum(A, B()));
  case Intrinsic::maxnum: return looseExtreme(A, B(), maximumnum(A, B()));
  case Intrinsic::minimumnum: return computed(minimumnum(A, B()));
  case Intrinsic::maximumnum: return computed(maximumnum(A, B()));
  case Intrinsic::minimum: return computed(minimum(A, B()));
  case Intrinsic::maximum: return computed(maximum(A, B()));
  case Intrinsic::amdgcn_fmed3: return median(A, B(), C());
  case Intrinsic::floor: return rounded(A, RoundingMode::TowardNegative);
  case Intrinsic::ceil: return rounded(A, RoundingMode::TowardPositive);
  case Intrinsic::trunc: return rounded(A, RoundingMode::TowardZero);
  case Intrinsic::round: return rounded(A, RoundingMode::NearestTiesToAway);
  case Intrinsic::rint: case Intrinsic::nearbyint: case Intrinsic::roundeven: return rounded(A, Nearest);
  case Intrinsic::ldexp: return computed(scalbn(A, int(std::clamp<int64_t>(Integer.getSExtValue(), -9999, 9999)), Nearest));
  case Intrinsic::fptoui_sat: return saturated(A, Call.getType()->getScalarSizeInBits(), true);
  case Intrinsic::fptosi_sat: return saturated(A, Call.getType()->getScalarSizeInBits(), false);
  case Intrinsic::is_fpclass: return {APInt(1, (A.classify() & Integer.getZExtValue()) != 0)};
  default: throw unknown(Call);
  }
}
// clang-format on
