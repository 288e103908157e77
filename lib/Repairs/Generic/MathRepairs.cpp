#include "Repairs/Generic/MathRepairs.h"
#include "Analysis/FloatFacts.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

bool burnish::mayBeFloatDenormal(CombineContext &C, VReg X) {
  // The legalizer scales in every other mode. No f16 extends to a denormal.
  return C.type(X).getScalarType() == S32 && !C.def(X, G_FPEXT) &&
         C.MF.getDenormalMode(APFloat::IEEEsingle()).Input !=
             DenormalMode::PreserveSign;
}

Register burnish::buildScaledLogarithm(CombineContext &C,
                                       const MachineInstr &Log) {
  static constexpr int Shift = 32;
  MachineIRBuilder &B = C.B;
  uint32_t Flags = Log.getFlags();
  double Base =
      Log.getOpcode() == G_FLOG ? numbers::ln2 : numbers::ln2 / numbers::ln10;
  auto Least = B.buildFConstant(
      F32, APFloat::getSmallestNormalized(APFloat::IEEEsingle()));
  auto Zero = B.buildConstant(I32, 0);
  auto FloatZero = B.buildFConstant(F32, 0.0);
  auto Factor = B.buildFConstant(F32, Base);
  SmallVector<Register> Elements = C.buildPieces(Log.getOperand(1), F32);
  for (Register &X : Elements) {
    auto IsSmall = B.buildFCmp(CmpInst::FCMP_OLT, I1, X, Least);
    auto Scale = B.buildSelect(I32, IsSmall, B.buildConstant(I32, Shift), Zero);
    Register Scaled = B.buildFLdexp(F32, X, Scale).getReg(0);
    auto Offset = B.buildSelect(
        F32, IsSmall, B.buildFConstant(F32, -Shift * Base), FloatZero);
    auto Binary = B.buildIntrinsic(Intrinsic::amdgcn_log, ArrayRef<DstOp>(F32))
                      .addUse(Scaled)
                      .setMIFlags(Flags);
    X = B.buildFMA(F32, Binary, Factor, Offset, Flags).getReg(0);
  }
  return C.buildWhole(C.type(Log.getOperand(0)), Elements);
}

static bool isFraction(const std::optional<APFloat> &K) {
  return K && K->isFinite() && !K->isInteger();
}

bool burnish::mayBeNegativeBase(CombineContext &C, const MachineInstr &Power) {
  VReg X = Power.getOperand(1);
  if (std::optional<APFloat> Base = floatConstant(X, C.MRI))
    return Base->isNegative();
  if (is_contained({G_FABS, G_FEXP, G_FEXP2, G_FEXP10, G_UITOFP},
                   C.def(X)->getOpcode()))
    return false;
  // A root of any negative number but infinity is indeed a NaN.
  return !Power.getFlag(MachineInstr::FmNoInfs) ||
         !isFraction(floatConstant(Power.getOperand(2), C.MRI));
}

static Register buildPowerElement(CombineContext &C, Register X, Register Y,
                                  const std::optional<APFloat> &K,
                                  uint32_t Flags) {
  MachineIRBuilder &B = C.B;
  LLT Ty = C.type(X);
  Register Result = B.buildFPow(Ty, B.buildFAbs(Ty, X), Y, Flags).getReg(0);
  auto Signed = [&] { return B.buildFCopysign(Ty, Result, X).getReg(0); };
  if (!K) {
    // An exponent with a fraction counts as even: -0 to its power is +0.
    auto Factor = B.buildFConstant(Ty, 0.5);
    auto Half = B.buildFMul(Ty, Y, Factor);
    auto Rest = B.buildFSub(Ty, Half, B.buildIntrinsicTrunc(Ty, Half));
    auto IsOdd =
        B.buildFCmp(CmpInst::FCMP_OEQ, I1, B.buildFAbs(Ty, Rest), Factor);
    Result = B.buildSelect(Ty, IsOdd, Signed(), Result).getReg(0);
  } else if (K->isInteger() &&
             isFraction(scalbn(*K, -1, APFloat::rmNearestTiesToEven))) {
    Result = Signed();
  }
  if ((Flags & MachineInstr::FmNoNans) || (K && !isFraction(K)))
    return Result;
  // A denormal that arithmetic reads as zero is not below zero here.
  auto IsBelow =
      B.buildFCmp(CmpInst::FCMP_OLT, I1, X, B.buildFConstant(Ty, 0.0));
  auto IsInvalid = B.buildAnd(I1, IsBelow, B.buildIsFPClass(I1, X, fcFinite));
  if (!K) {
    // A NaN counts too, as the expansion makes 1 of any power of 1.
    auto IsRoot =
        B.buildFCmp(CmpInst::FCMP_UNE, I1, B.buildIntrinsicTrunc(Ty, Y), Y);
    IsInvalid = B.buildAnd(I1, IsInvalid, IsRoot);
  }
  auto NaN = B.buildFConstant(Ty, APFloat::getQNaN(getFltSemanticForLLT(Ty)));
  return B.buildSelect(Ty, IsInvalid, NaN, Result).getReg(0);
}

Register burnish::buildSignedPower(CombineContext &C,
                                   const MachineInstr &Power) {
  auto [Result, X, Y] = Power.getFirst3Regs();
  LLT Element = C.type(Result).getScalarType();
  SmallVector<Register> Bases = C.buildPieces(X, Element);
  for (auto [Base, Exponent] : zip(Bases, C.buildPieces(Y, Element)))
    Base = buildPowerElement(C, Base, Exponent, floatConstant(Y, C.MRI),
                             Power.getFlags());
  return C.buildWhole(C.type(Result), Bases);
}

Register burnish::buildIntegerPower(CombineContext &C,
                                    const MachineInstr &Power) {
  MachineIRBuilder &B = C.B;
  auto [Result, X, N] = Power.getFirst3Regs();
  LLT Ty = C.type(Result);
  // An f16 cannot hold every exponent.
  Register Base = Ty == S32 ? X : B.buildFPExt(F32, X).getReg(0);
  auto Exponent = B.buildSITOFP(F32, N);
  auto Magnitude =
      B.buildFPow(F32, B.buildFAbs(F32, Base), Exponent, Power.getFlags());
  auto Count = B.buildAnyExtOrTrunc(I32, N);
  auto Odd = B.buildShl(I32, Count, B.buildConstant(I32, 31));
  auto Signed = B.buildOr(I32, Magnitude, B.buildAnd(I32, Base, Odd));
  return (Ty == S32 ? Signed : B.buildFPTrunc(Ty, Signed)).getReg(0);
}
