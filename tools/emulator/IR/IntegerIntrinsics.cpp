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

/// A result that is not exact may be rounded either way.
static Scalar fixedPoint(ArrayRef<Scalar> Operands, bool IsSigned, bool Divides,
                         bool Saturates) {
  unsigned Width = Operands[0].Bits.getBitWidth(), Room = 2 * Width + 1;
  auto Widen = [&](const APInt &X) {
    return IsSigned ? X.sext(Room) : X.zext(Room);
  };
  APInt A = Widen(Operands[0].Bits), B = Widen(Operands[1].Bits), Quotient,
        Rest;
  APInt One = APInt::getOneBitSet(Room, Operands[2].Bits.getZExtValue());
  if (Divides && B.isZero())
    throw Undefined();
  APInt::sdivrem(Divides ? A * One : A * B, Divides ? B : One, Quotient, Rest);
  APInt Result =
      IsSigned ? Quotient.truncSSat(Width) : Quotient.truncUSat(Width);
  bool Overflows = Widen(Result) != Quotient;
  if (Overflows && !Saturates)
    throw Undefined();
  return {Result,
          Overflows || Rest.isZero() ? Certainty::Known : Certainty::Open};
}

/// The operands are the sign of each factor and that factor, then as usual.
static Scalar dotOfMixedSigns(StringRef Mnemonic, ArrayRef<Scalar> Operands) {
  Scalar Signs{Operands[2].Bits.concat(Operands[0].Bits)};
  return runInstruction(
      Mnemonic, {Operands[1], Operands[3], Operands[4], Signs, Operands[5]})[0];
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
  case Intrinsic::clmul: return {APIntOps::clmul(A, B)};
  case Intrinsic::smul_fix: return fixedPoint(Operands, true, false, false);
  case Intrinsic::smul_fix_sat: return fixedPoint(Operands, true, false, true);
  case Intrinsic::sdiv_fix: return fixedPoint(Operands, true, true, false);
  case Intrinsic::sdiv_fix_sat: return fixedPoint(Operands, true, true, true);
  case Intrinsic::umul_fix: return fixedPoint(Operands, false, false, false);
  case Intrinsic::umul_fix_sat: return fixedPoint(Operands, false, false, true);
  case Intrinsic::udiv_fix: return fixedPoint(Operands, false, true, false);
  case Intrinsic::udiv_fix_sat: return fixedPoint(Operands, false, true, true);
  case Intrinsic::amdgcn_ubfe: return {bitField(A, B, C, false)};
  case Intrinsic::amdgcn_sbfe: return {bitField(A, B, C, true)};
  case Intrinsic::amdgcn_mul_u24: return {product24(A, B, false).trunc(Width)};
  case Intrinsic::amdgcn_mul_i24: return {product24(A, B, true).trunc(Width)};
  case Intrinsic::amdgcn_mulhi_u24: return {product24(A, B, false).extractBits(32, 32)};
  case Intrinsic::amdgcn_mulhi_i24: return {product24(A, B, true).extractBits(32, 32)};
  case Intrinsic::amdgcn_sudot4: return dotOfMixedSigns("v_dot4_i32_iu8", Operands);
  case Intrinsic::amdgcn_sudot8: return dotOfMixedSigns("v_dot8_i32_iu4", Operands);
  case Intrinsic::expect: case Intrinsic::expect_with_probability: return {A};
  default: return evaluateAsInstruction(Call, Operands);
  }
}
// clang-format on
