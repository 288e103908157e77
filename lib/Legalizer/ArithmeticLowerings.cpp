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

void burnish::splitFraction(CombineContext &C, MachineInstr &Both) {
  MachineIRBuilder &B = C.B;
  auto [Fraction, Whole, X] = Both.getFirst3Regs();
  LLT Ty = C.type(X);
  B.buildIntrinsicTrunc(Whole, X);
  auto Rest = B.buildFSub(Ty, X, Whole);
  auto IsWhole =
      B.buildFCmp(CmpInst::FCMP_OEQ, Ty.changeElementType(I1), X, Whole);
  B.buildFCopysign(
      Fraction, B.buildSelect(Ty, IsWhole, B.buildFConstant(Ty, 0.0), Rest), X);
  Both.eraseFromParent();
}

static bool dividesSigned(const MachineInstr &Division) {
  return is_contained({G_SDIV, G_SREM}, Division.getOpcode());
}

bool burnish::dividesByWidePower(CombineContext &C,
                                 const MachineInstr &Division) {
  std::optional<APInt> Y = C.constant(Division.getOperand(2));
  return Y && Y->getBitWidth() > 64 &&
         (dividesSigned(Division) ? Y->abs() : *Y).isPowerOf2();
}

Register burnish::buildDivisionByPower(CombineContext &C,
                                       const MachineInstr &Division) {
  MachineIRBuilder &B = C.B;
  auto [Dst, X, Divisor] = Division.getFirst3Regs();
  LLT Ty = C.type(X);
  APInt Y = C.constant(Divisor).value_or(APInt());
  unsigned Size = Y.getBitWidth(), Zeros = Y.countr_zero();
  APInt Below = APInt::getLowBitsSet(Size, Zeros);
  bool IsSigned = dividesSigned(Division);
  // A shift rounds down, and a signed division toward zero.
  VReg Biased = X;
  if (IsSigned) {
    auto Sign = B.buildAShr(Ty, X, B.buildConstant(I32, Size - 1));
    Biased =
        B.buildAdd(Ty, X, B.buildAnd(Ty, Sign, B.buildConstant(Ty, Below)));
  }
  if (is_contained({G_UREM, G_SREM}, Division.getOpcode()))
    return B
        .buildSub(Ty, X, B.buildAnd(Ty, Biased, B.buildConstant(Ty, ~Below)))
        .getReg(0);
  auto Quotient = B.buildInstr(IsSigned ? G_ASHR : G_LSHR, {Ty},
                               {Biased, B.buildConstant(I32, Zeros)});
  return (IsSigned && Y.isNegative() ? B.buildNeg(Ty, Quotient) : Quotient)
      .getReg(0);
}
