// The intrinsics on integers.

#include "IR/Operations.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace burnish;
using namespace llvm;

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
  case Intrinsic::expect: case Intrinsic::expect_with_probability: return {A};
  default: return evaluateAsInstruction(Call, Operands);
  }
}
// clang-format on
