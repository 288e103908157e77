#include "Combiners/MathRepairs.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

bool burnish::mayBeFloatDenormal(CombineContext &C, VReg X) {
  // The legalizer scales in every other mode. No half extends to a denormal.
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
      S32, APFloat::getSmallestNormalized(APFloat::IEEEsingle()));
  auto Zero = B.buildConstant(S32, 0);
  auto FloatZero = B.buildFConstant(S32, 0.0);
  auto Factor = B.buildFConstant(S32, Base);
  SmallVector<Register> Elements = C.buildPieces(Log.getOperand(1), S32);
  for (Register &X : Elements) {
    auto IsSmall = B.buildFCmp(CmpInst::FCMP_OLT, S1, X, Least);
    auto Scale = B.buildSelect(S32, IsSmall, B.buildConstant(S32, Shift), Zero);
    Register Scaled = B.buildFLdexp(S32, X, Scale).getReg(0);
    auto Offset = B.buildSelect(
        S32, IsSmall, B.buildFConstant(S32, -Shift * Base), FloatZero);
    auto Binary = B.buildIntrinsic(Intrinsic::amdgcn_log, ArrayRef<DstOp>(S32))
                      .addUse(Scaled)
                      .setMIFlags(Flags);
    X = B.buildFMA(S32, Binary, Factor, Offset, Flags).getReg(0);
  }
  return C.buildWhole(C.type(Log.getOperand(0)), Elements);
}

Register burnish::buildSignedPower(CombineContext &C,
                                   const MachineInstr &Power) {
  MachineIRBuilder &B = C.B;
  auto [Result, X, N] = Power.getFirst3Regs();
  LLT Ty = C.type(Result);
  // A half cannot hold every exponent.
  Register Base = Ty == S32 ? X : B.buildFPExt(S32, X).getReg(0);
  auto Exponent = B.buildSITOFP(S32, N);
  auto Magnitude =
      B.buildFPow(S32, B.buildFAbs(S32, Base), Exponent, Power.getFlags());
  auto Count = B.buildAnyExtOrTrunc(S32, N);
  auto Odd = B.buildShl(S32, Count, B.buildConstant(S32, 31));
  auto Signed = B.buildOr(S32, Magnitude, B.buildAnd(S32, Base, Odd));
  return (Ty == S32 ? Signed : B.buildFPTrunc(Ty, Signed)).getReg(0);
}
