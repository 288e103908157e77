#include "Combiners/Float/FloatPowers.h"
#include "Analysis/FloatFacts.h"
#include "Hardware/Literals.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

bool burnish::matchSmallExponent(CombineContext &C, const MachineInstr &Power,
                                 int64_t &Count) {
  std::optional<APFloat> Y = floatConstant(Power.getOperand(2), C.MRI);
  // Only a square is rounded once.
  int64_t Most = Power.getFlag(MachineInstr::FmAfn) ? 8 : 2;
  for (Count = 2; Y && Count <= Most; ++Count)
    if (Y->isExactlyValue(static_cast<double>(Count)))
      return true;
  return false;
}

Register burnish::buildUnscaledPower(CombineContext &C, VReg X, VReg Y) {
  auto Call = [&](Intrinsic::ID ID, Register Input) {
    return C.B.buildIntrinsic(ID, {F32}).addUse(Input);
  };
  SmallVector<Register> Bases = C.buildPieces(X, F32);
  for (auto [Base, Exponent] : zip(Bases, C.buildPieces(Y, F32))) {
    // This product is 0 if either factor is, which makes 1 of 0^0 and 1^inf.
    Register Log = Call(Intrinsic::amdgcn_log, Base).getReg(0);
    Register Product =
        Call(Intrinsic::amdgcn_fmul_legacy, Log).addUse(Exponent).getReg(0);
    Base = Call(Intrinsic::amdgcn_exp2, Product).getReg(0);
  }
  return C.buildWhole(C.type(X), Bases);
}

bool burnish::isCheaperAsExponent(CombineContext &C, VReg X, VReg K) {
  std::optional<APFloat> Factor = floatConstant(K, C.MRI);
  return Factor && Factor->isNormal() && Factor->getExactLog2Abs() != INT_MIN &&
         !C.has(AMDGPU::FeatureVop3Literal) &&
         !isInlineConstant(Factor->bitcastToAPInt().getZExtValue(), 64, C.ST) &&
         !(Factor->isNegative() && C.def(X, G_FNEG));
}

Register burnish::buildAsExponent(CombineContext &C,
                                  const MachineInstr &Product) {
  auto [Result, X, K] = Product.getFirst3Regs();
  APFloat Factor = *floatConstant(K, C.MRI);
  if (Factor.isNegative())
    X = C.B.buildFNeg(C.type(X), X).getReg(0);
  auto Exponent = C.B.buildConstant(I32, Factor.getExactLog2Abs());
  return C.B.buildFLdexp(C.type(X), X, Exponent, Product.getFlags()).getReg(0);
}

bool burnish::canBecomeShort(CombineContext &C, VReg N) {
  unsigned Size = C.type(N).getScalarSizeInBits();
  // Unlike ours, LLVM's analysis knows vectors.
  return Size != 16 &&
         Size - C.Helper.getValueTracking()->computeNumSignBits(N) < 16;
}
