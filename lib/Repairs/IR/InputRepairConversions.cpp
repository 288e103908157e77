// What expand-ir-insts gets wrong or leaves behind: conversions between floats
// and integers of over 64 bits, and remainders of bfloats.

#include "Core/BFloats.h"
#include "Repairs/IR/InputRepair.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace burnish;

/// Every integer of more bits overflows \p Ty. An f16 is made from a float.
static unsigned finiteBitsOf(const Type *Ty) {
  int Exponent =
      APFloat::semanticsMaxExponent(Ty->getScalarType()->getFltSemantics());
  return std::max(Exponent,
                  APFloat::semanticsMaxExponent(APFloat::IEEEsingle())) +
         1;
}

static bool convertsHugeInteger(Instruction &I, const IRContext &) {
  return isa<SIToFPInst, UIToFPInst>(I) &&
         I.getOperand(0)->getType()->getScalarSizeInBits() >
             finiteBitsOf(I.getType());
}

static void convertFinitePart(Instruction &I, const IRContext &) {
  IRBuilder<> B(&I);
  Value *X = I.getOperand(0), *IsNegative = nullptr;
  if (isa<SIToFPInst>(I)) {
    IsNegative = B.CreateIsNeg(X);
    X = B.CreateSelect(IsNegative, B.CreateNeg(X), X);
  }
  unsigned Bits = finiteBitsOf(I.getType());
  Value *Finite = B.CreateUIToFP(
      B.CreateTrunc(X, X->getType()->getWithNewBitWidth(Bits)), I.getType());
  Value *Result = B.CreateSelect(B.CreateIsNull(B.CreateLShr(X, Bits)), Finite,
                                 ConstantFP::getInfinity(I.getType()));
  if (IsNegative)
    Result = B.CreateSelect(IsNegative, B.CreateFNeg(Result), Result);
  replaceAndErase(I, Result);
}

const IRRule burnish::HugeIntegerToInfinity = {
    "huge_integer_to_infinity", convertsHugeInteger, convertFinitePart};

static bool saturatesWideInteger(Instruction &I, const IRContext &) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  return Call &&
         is_contained({Intrinsic::fptosi_sat, Intrinsic::fptoui_sat},
                      Call->getIntrinsicID()) &&
         I.getType()->getScalarSizeInBits() > 64;
}

static void saturateWithSelects(Instruction &I, const IRContext &) {
  IRBuilder<> B(&I);
  Value *X = I.getOperand(0);
  Type *Ty = I.getType(), *Float = X->getType();
  bool IsSigned =
      cast<IntrinsicInst>(I).getIntrinsicID() == Intrinsic::fptosi_sat;
  unsigned Size = Ty->getScalarSizeInBits();
  // It is infinite if every finite float fits.
  APFloat Limit =
      scalbn(APFloat::getOne(Float->getScalarType()->getFltSemantics()),
             static_cast<int>(Size) - IsSigned, APFloat::rmNearestTiesToEven);
  Value *Result = IsSigned ? B.CreateFPToSI(X, Ty) : B.CreateFPToUI(X, Ty);
  auto Override = [&](Value *Condition, const APInt &With) {
    Result = B.CreateSelect(Condition, ConstantInt::get(Ty, With), Result);
  };
  Override(B.CreateFCmpOGE(X, ConstantFP::get(Float, Limit)),
           IsSigned ? APInt::getSignedMaxValue(Size)
                    : APInt::getMaxValue(Size));
  if (IsSigned)
    Override(B.CreateFCmpOLE(X, ConstantFP::get(Float, -Limit)),
             APInt::getSignedMinValue(Size));
  Override(IsSigned ? B.CreateFCmpUNO(X, X)
                    : B.CreateFCmpULT(X, ConstantFP::getZero(Float)),
           APInt::getZero(Size));
  replaceAndErase(I, Result);
}

const IRRule burnish::WideSaturationToSelects = {
    "wide_saturation_to_selects", saturatesWideInteger, saturateWithSelects};

static bool convertsWideIntegerToBFloat(Instruction &I, const IRContext &) {
  if (!isa<SIToFPInst, UIToFPInst>(I))
    return false;
  unsigned Bits = I.getOperand(0)->getType()->getScalarSizeInBits();
  return I.getType()->getScalarType()->isBFloatTy() && Bits > 64 &&
         Bits <= finiteBitsOf(Type::getDoubleTy(I.getContext()));
}

static void convertThroughOddDouble(Instruction &I, const IRContext &) {
  IRBuilder<> B(&I);
  Value *Odd = buildOddDouble(B, I.getOperand(0), isa<SIToFPInst>(I));
  replaceAndErase(I, B.CreateFPTrunc(Odd, I.getType()));
}

const IRRule burnish::WideIntegerToOddDouble = {"wide_integer_to_odd_double",
                                                convertsWideIntegerToBFloat,
                                                convertThroughOddDouble};

static bool isBFloatRemainder(Instruction &I, const IRContext &) {
  return I.getOpcode() == Instruction::FRem &&
         I.getType()->getScalarType()->isBFloatTy();
}

/// A remainder is exact, so the truncation does not round.
static void takeRemainderOfFloats(Instruction &I, const IRContext &) {
  IRBuilder<> B(&I);
  Type *Wide = I.getType()->getWithNewType(B.getFloatTy());
  Value *X = B.CreateFPExt(I.getOperand(0), Wide);
  Value *Y = B.CreateFPExt(I.getOperand(1), Wide);
  replaceAndErase(I, B.CreateFPTrunc(B.CreateFRemFMF(X, Y, &I), I.getType()));
}

const IRRule burnish::BFloatRemainderToFloat = {
    "bfloat_remainder_to_float", isBFloatRemainder, takeRemainderOfFloats};
