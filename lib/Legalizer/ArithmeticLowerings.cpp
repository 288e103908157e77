#include "Legalizer/ArithmeticLowerings.h"
#include "llvm/CodeGen/GlobalISel/LegalizerHelper.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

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
    return B.buildFCmp(Beyond, FloatTy.changeElementType(I1), X,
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
    Choose(B.buildFCmp(CmpInst::FCMP_UNO, Ty.changeElementType(I1), X, X),
           APInt::getZero(Bits));
  return Result.getReg(0);
}

void burnish::lowerInPlace(CombineContext &C, MachineInstr &MI) {
  LegalizerHelper(C.MF, C.Observer, C.B).lower(MI, 0, LLT());
}

void burnish::splitSineAndCosine(CombineContext &C, MachineInstr &Both) {
  auto [Sine, Cosine, X] = Both.getFirst3Regs();
  C.B.buildInstr(G_FSIN, {Sine}, {X}, Both.getFlags());
  C.B.buildInstr(G_FCOS, {Cosine}, {X}, Both.getFlags());
  Both.eraseFromParent();
}
