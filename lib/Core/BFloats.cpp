#include "Core/BFloats.h"

using namespace burnish;

Value *burnish::buildOddFloatBits(IRBuilderBase &B, Value *V) {
  Type *Ty = V->getType(), *Words = Ty->getWithNewType(B.getInt32Ty());
  Value *Near = B.CreateFPTrunc(V, Ty->getWithNewType(B.getFloatTy()));
  Value *Bits = B.CreateBitCast(Near, Words);
  if (Near == V)
    return Bits;
  // Rounding twice is safe if the first goes towards zero and then to odd.
  Value *Back = B.CreateFPExt(Near, Ty);
  Value *BackSize = B.CreateUnaryIntrinsic(Intrinsic::fabs, Back);
  Value *Over =
      B.CreateFCmpOGT(BackSize, B.CreateUnaryIntrinsic(Intrinsic::fabs, V));
  Bits = B.CreateSub(Bits, B.CreateZExt(Over, Words));
  return B.CreateOr(Bits, B.CreateZExt(B.CreateFCmpONE(Back, V), Words));
}

Value *burnish::buildOddDouble(IRBuilderBase &B, Value *X, bool IsSigned) {
  constexpr unsigned DoublePrecision = 53;
  Type *Ty = X->getType(), *Doubles = Ty->getWithNewType(B.getDoubleTy());
  unsigned Bits = Ty->getScalarSizeInBits();
  if (Bits <= DoublePrecision)
    return IsSigned ? B.CreateSIToFP(X, Doubles) : B.CreateUIToFP(X, Doubles);
  Value *Size =
      IsSigned ? B.CreateBinaryIntrinsic(Intrinsic::abs, X, B.getFalse()) : X;
  Value *Zeros = B.CreateBinaryIntrinsic(Intrinsic::ctlz, B.CreateOr(Size, 1),
                                         B.getTrue());
  Value *Low = B.CreateLShr(
      ConstantInt::get(Ty, APInt::getLowBitsSet(Bits, Bits - DoublePrecision)),
      Zeros);
  Value *Sticky = B.CreateAdd(B.CreateAnd(Size, Low), Low);
  Value *Odd = B.CreateOr(Size, Sticky);
  Value *Exact = B.CreateUIToFP(B.CreateAnd(Odd, B.CreateNot(Low)), Doubles);
  if (!IsSigned)
    return Exact;
  Value *Negated = B.CreateFNeg(Exact);
  return B.CreateSelect(B.CreateIsNeg(X), Negated, Exact);
}
