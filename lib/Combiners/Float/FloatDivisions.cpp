#include "Combiners/Float/FloatDivisions.h"
#include "Analysis/FloatFacts.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"
#include "llvm/CodeGen/LowLevelTypeUtils.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

bool burnish::matchInverse(CombineContext &C, const MachineInstr &Division,
                           std::optional<APFloat> &Inverse) {
  std::optional<APFloat> K = floatConstant(Division.getOperand(2), C.MRI);
  if (!K || !K->isNormal())
    return false;
  Inverse = APFloat::getOne(K->getSemantics());
  bool IsExact =
      Inverse->divide(*K, APFloat::rmNearestTiesToEven) == APFloat::opOK;
  return Inverse->isNormal() &&
         (IsExact || Division.getFlag(MachineInstr::FmArcp));
}

static bool isReciprocal(CombineContext &C, const MachineInstr &Division) {
  std::optional<APFloat> Y = floatConstant(Division.getOperand(1), C.MRI);
  return Y && abs(*Y).isExactlyValue(1.0);
}

bool burnish::mayUseReciprocalRoot(CombineContext &C,
                                   const MachineInstr &Division) {
  VReg Root = Division.getOperand(2);
  uint32_t Flags = Division.getFlags() & C.def(Root)->getFlags();
  LLT Element = C.type(Root).getScalarType();
  // v_rsq_f64 gives only about half of the bits, and v_rsq_f16 all of them.
  if (Element != S16)
    return Element == S32 && (Flags & MachineInstr::FmAfn);
  return C.has(AMDGPU::Feature16BitInsts) &&
         ((Flags & MachineInstr::FmAfn) ||
          ((Flags & MachineInstr::FmContract) && isReciprocal(C, Division) &&
           C.hasOneUse(Root)));
}

Register burnish::buildWithReciprocalRoot(CombineContext &C,
                                          const MachineInstr &Division,
                                          VReg X) {
  LLT Ty = C.type(X), Element = Ty.getScalarType();
  SmallVector<Register> Elements = C.buildPieces(X, Element);
  for (Register &Value : Elements)
    Value = C.B.buildIntrinsic(Intrinsic::amdgcn_rsq, {Element})
                .addUse(Value)
                .getReg(0);
  Register Inverse = C.buildWhole(Ty, Elements);
  Register Y = Division.getOperand(1).getReg();
  if (!isReciprocal(C, Division))
    return C.B.buildFMul(Ty, Inverse, Y, Division.getFlags()).getReg(0);
  return floatConstant(Y, C.MRI)->isNegative()
             ? C.B.buildFNeg(Ty, Inverse).getReg(0)
             : Inverse;
}

bool burnish::matchShiftedPower(CombineContext &C, const MachineInstr &Shift,
                                const MachineInstr &Conversion,
                                ShiftedPower &Power) {
  std::optional<APInt> Start =
      isConstantOrConstantSplatVector(*C.def(Shift.getOperand(1)), C.MRI);
  LLT Float = C.type(Conversion.getOperand(0)).getScalarType();
  if (!Start || !Start->isPowerOf2() || Float.getSizeInBits() > 64)
    return false;
  VReg Amount = Shift.getOperand(2);
  unsigned Top = Start->getBitWidth() - 1, Furthest = Top;
  if (C.type(Amount).isScalar())
    Furthest = C.Facts.range(Amount).getUnsignedMax().getLimitedValue(Top);
  // The bit must neither drop out nor become a sign.
  bool IsSigned = Conversion.getOpcode() == G_SITOFP;
  int Limit = static_cast<int>(Top) - IsSigned;
  Power.Least = static_cast<int>(Start->logBase2());
  Power.Greatest = Power.Least + static_cast<int>(Furthest);
  if (Shift.getFlag(IsSigned ? MachineInstr::NoSWrap : MachineInstr::NoUWrap))
    Power.Greatest = std::min(Power.Greatest, Limit);
  return Power.Least <= Power.Greatest && Power.Greatest <= Limit &&
         Power.Greatest <=
             APFloat::semanticsMaxExponent(getFltSemanticForLLT(Float));
}

Register burnish::buildScaledDown(CombineContext &C, VReg X, VReg Amount,
                                  const ShiftedPower &Power) {
  MachineIRBuilder &B = C.B;
  LLT Ty = C.type(X);
  std::optional<APFloat> K = floatConstant(X, C.MRI);
  auto Scaled = [&](int Exponent) {
    return scalbn(*K, -Exponent, APFloat::rmTowardZero);
  };
  if (K && K->isNormal() && Scaled(Power.Greatest).isNormal()) {
    auto Steps = B.buildZExtOrTrunc(Ty, Register(Amount));
    auto Place =
        B.buildConstant(Ty, APFloat::semanticsPrecision(K->getSemantics()) - 1);
    auto Start = B.buildConstant(Ty, Scaled(Power.Least).bitcastToAPInt());
    return B.buildSub(Ty, Start, B.buildShl(Ty, Steps, Place)).getReg(0);
  }
  LLT Integer = Ty.changeElementSize(std::min(Ty.getScalarSizeInBits(), 32U));
  auto Steps = B.buildZExtOrTrunc(Integer, Register(Amount));
  auto Exponent =
      B.buildSub(Integer, B.buildConstant(Integer, -Power.Least), Steps);
  return B.buildFLdexp(Ty, Register(X), Exponent).getReg(0);
}
