#include "Combiners/ArithmeticRepairs.h"
#include "llvm/CodeGen/GlobalISel/LegalizerHelper.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"

using namespace burnish;

Register burnish::buildHighSignExtension(CombineContext &C, VReg X,
                                         int64_t Width) {
  auto Halves = C.B.buildUnmerge(S32, X);
  auto High = C.B.buildSExtInReg(S32, Halves.getReg(1), Width - 32);
  return C.B.buildMergeValues(S64, {Halves.getReg(0), High.getReg(0)})
      .getReg(0);
}

/// The 32-bit digits of \p X, lowest first, without its known leading zeros.
static SmallVector<Register> splitIntoDigits(CombineContext &C, VReg X,
                                             LLT Padded) {
  auto Pieces = C.B.buildUnmerge(S32, C.B.buildZExtOrTrunc(Padded, X));
  SmallVector<Register> Digits;
  for (unsigned I = 0; 32 * I < C.Facts.unsignedBits(X); ++I)
    Digits.push_back(Pieces.getReg(I));
  return Digits;
}

Register burnish::buildLongMultiplication(CombineContext &C, VReg X, VReg Y) {
  MachineIRBuilder &B = C.B;
  LLT Ty = C.type(X);
  if (Ty.isVector()) {
    LLT Element = Ty.getElementType();
    auto Xs = B.buildUnmerge(Element, X), Ys = B.buildUnmerge(Element, Y);
    SmallVector<Register> Products;
    for (unsigned I = 0; I < Ty.getNumElements(); ++I)
      Products.push_back(
          B.buildMul(Element, Xs.getReg(I), Ys.getReg(I)).getReg(0));
    return B.buildBuildVector(Ty, Products).getReg(0);
  }

  unsigned Count = divideCeil(Ty.getSizeInBits(), 32);
  LLT Padded = LLT::scalar(32 * Count);
  SmallVector<Register> Xs = splitIntoDigits(C, X, Padded);
  SmallVector<Register> Ys = splitIntoDigits(C, Y, Padded);
  Register Zero = B.buildConstant(S32, 0).getReg(0);
  SmallVector<Register> Sum(Count, Zero);
  for (unsigned I = 0; I < Xs.size(); ++I) {
    Register Carry = Zero;
    unsigned J = 0;
    // A product of two digits has room for two more.
    for (; J < Ys.size() && I + J < Count; ++J) {
      auto Digit = B.buildZExt(S64, Sum[I + J]);
      auto Addend = B.buildAdd(S64, Digit, B.buildZExt(S64, Carry));
      auto Step = B.buildInstr(AMDGPU::G_AMDGPU_MAD_U64_U32, {S64, S1},
                               {Xs[I], Ys[J], Addend});
      auto Halves = B.buildUnmerge(S32, Step);
      Sum[I + J] = Halves.getReg(0);
      Carry = Halves.getReg(1);
    }
    if (I + J < Count)
      Sum[I + J] = Carry;
  }
  return B.buildZExtOrTrunc(Ty, B.buildMergeValues(Padded, Sum)).getReg(0);
}

Register burnish::buildSaturatingConversion(CombineContext &C,
                                            const MachineInstr &MI) {
  MachineIRBuilder &B = C.B;
  auto [Dst, Ty, X, FloatTy] = MI.getFirst2RegLLTs();
  bool Signed = MI.getOpcode() == TargetOpcode::G_FPTOSI_SAT;
  unsigned Bits = Ty.getScalarSizeInBits();
  auto Outside = [&, X = X, FloatTy = FloatTy](CmpInst::Predicate Beyond,
                                               const APInt &Limit) {
    // Rounded inwards, so every number up to it converts exactly.
    APFloat Bound(getFltSemanticForLLT(FloatTy.getScalarType()));
    Bound.convertFromAPInt(Limit, Signed, APFloat::rmTowardZero);
    return B.buildFCmp(Beyond, FloatTy.changeElementSize(1), X,
                       B.buildFConstant(FloatTy, Bound));
  };
  APInt Min = Signed ? APInt::getSignedMinValue(Bits) : APInt::getZero(Bits);
  APInt Max = ~Min;
  auto Result = Signed ? B.buildFPTOSI(Ty, X) : B.buildFPTOUI(Ty, X);
  auto Choose = [&, Ty = Ty](const SrcOp &When, const APInt &Value) {
    Result = B.buildSelect(Ty, When, B.buildConstant(Ty, Value), Result);
  };
  Choose(Outside(CmpInst::FCMP_ULT, Min), Min);
  Choose(Outside(CmpInst::FCMP_OGT, Max), Max);
  if (Signed)
    Choose(B.buildFCmp(CmpInst::FCMP_UNO, Ty.changeElementSize(1), X, X),
           APInt::getZero(Bits));
  return Result.getReg(0);
}

void burnish::lowerInPlace(CombineContext &C, MachineInstr &MI) {
  LegalizerHelper(C.MF, C.Observer, C.B).lower(MI, 0, LLT());
}
