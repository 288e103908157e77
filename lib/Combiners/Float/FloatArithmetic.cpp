#include "Combiners/Float/FloatArithmetic.h"
#include "Analysis/FloatFacts.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

bool burnish::matchReciprocal(CombineContext &C, VReg Divisor,
                              std::optional<APFloat> &Value) {
  std::optional<APFloat> Constant = floatConstant(Divisor, C.MRI);
  if (!Constant || !Constant->isNormal() ||
      C.MF.getFunction().hasFnAttribute(Attribute::StrictFP))
    return false;
  Value = APFloat::getOne(Constant->getSemantics()) / *Constant;
  return Value->isNormal();
}

bool burnish::isOnlyRescaled(CombineContext &C, VReg Scaled) {
  constexpr unsigned MaxProducts = 16;
  auto IsRescaled = [&](const MachineOperand &Use) {
    const MachineInstr &User = *Use.getParent();
    return is_contained({G_FMUL, G_FMA, G_FMAD}, User.getOpcode()) &&
           User.getFlag(MachineInstr::FmReassoc) && Use.getOperandNo() < 3 &&
           floatConstant(User.getOperand(3 - Use.getOperandNo()), C.MRI);
  };
  return C.MRI.hasAtMostUserInstrs(Scaled, MaxProducts) &&
         all_of(C.MRI.use_nodbg_operands(Scaled), IsRescaled);
}

bool burnish::matchJointFactor(CombineContext &C, VReg Inner, VReg Outer,
                               std::optional<APFloat> &Factor) {
  std::optional<APFloat> J = floatConstant(Inner, C.MRI);
  std::optional<APFloat> K = floatConstant(Outer, C.MRI);
  if (!J || !K)
    return false;
  Factor = *J * *K;
  return J->isNormal() && K->isNormal() && Factor->isNormal();
}

bool burnish::isFloatZero(CombineContext &C, VReg Reg) {
  std::optional<APFloat> Value = floatConstant(Reg, C.MRI);
  return Value && Value->isZero();
}

bool burnish::isScalarZero(CombineContext &C, VReg Reg) {
  auto Bits = getAnyConstantVRegValWithLookThrough(Reg, C.MRI);
  return Bits && Bits->Value.shl(1).isZero();
}

bool burnish::needsNoCanonicalizing(CombineContext &C, const MachineInstr &MI,
                                    VReg X) {
  return isKnown(FloatFact::Flushed, X, C.MF) &&
         (MI.getFlag(MachineInstr::FmNoNans) ||
          isKnown(FloatFact::NeverSignalling, X, C.MF));
}

/// The same byte, one mask, shift or extract nearer to where it comes from.
static std::optional<SourceByte> stepBack(CombineContext &C, SourceByte Byte) {
  const MachineInstr &Def = *C.def(Byte.Word);
  unsigned Opcode = Def.getOpcode();
  if (!is_contained({G_AND, G_LSHR, G_ASHR, G_UBFX}, Opcode))
    return std::nullopt;
  std::optional<APInt> Amount = C.constant(Def.getOperand(2));
  Register Input = Def.getOperand(1).getReg();
  if (!Amount)
    return std::nullopt;
  if (Opcode == G_AND)
    return Amount->extractBits(8, 8 * Byte.Index).isAllOnes()
               ? std::optional(SourceByte{Input, Byte.Index})
               : std::nullopt;
  if (Opcode == G_UBFX &&
      C.constant(Def.getOperand(3)).value_or(APInt()).ult(8 * Byte.Index + 8))
    return std::nullopt;
  uint64_t Bit = 8ULL * Byte.Index + Amount->getLimitedValue(32);
  if (Bit % 8 || Bit >= 32)
    return std::nullopt;
  return SourceByte{Input, static_cast<unsigned>(Bit / 8)};
}

bool burnish::matchSourceByte(CombineContext &C, const MachineInstr &Conversion,
                              SourceByte &Byte) {
  std::optional<SourceByte> Found =
      stepBack(C, {Conversion.getOperand(1).getReg(),
                   Conversion.getOpcode() - AMDGPU::G_AMDGPU_CVT_F32_UBYTE0});
  Byte = Found.value_or(SourceByte());
  return Found.has_value();
}

Register burnish::buildByteConversion(CombineContext &C,
                                      const SourceByte &Byte) {
  return C.B
      .buildInstr(AMDGPU::G_AMDGPU_CVT_F32_UBYTE0 + Byte.Index, {F32},
                  {Byte.Word})
      .getReg(0);
}

bool burnish::canFuseScaling(CombineContext &C, VReg X) {
  // An f16 needs no scaling.
  return C.type(X).getScalarType() == S32 && keepsDenormals(C.MF, 32) &&
         C.has(AMDGPU::FeatureFastFmaf) && !C.def(X, G_FPEXT);
}

static Register buildScalarLog2(CombineContext &C, Register X) {
  auto Constant = [&](double Value) { return C.B.buildFConstant(F32, Value); };
  auto Tiny = C.B.buildFCmp(CmpInst::FCMP_OLT, I1, X, Constant(0x1p-126));
  auto Large = Constant(0x1p32);
  auto Scale = C.B.buildSelect(F32, Tiny, Large, Constant(0));
  // The addend is too small to change a scaled value.
  Register Normal = C.B.buildFMA(F32, X, Scale, X).getReg(0);
  auto Log = C.B.buildIntrinsic(Intrinsic::amdgcn_log, {F32}).addUse(Normal);
  return C.B.buildFMA(F32, Scale, Constant(-0x1p-27), Log).getReg(0);
}

Register burnish::buildScaledLog2(CombineContext &C, VReg Log, VReg X) {
  uint32_t NoNaNs = C.def(Log)->getFlags() & MachineInstr::FmNoNans;
  SmallVector<Register> Elements = C.buildPieces(X, F32);
  for (Register &Element : Elements) {
    Element = buildScalarLog2(C, Element);
    C.def(Element)->setFlags(NoNaNs);
  }
  return C.buildWhole(C.type(Log), Elements);
}

bool burnish::isExp2Scaling(CombineContext &C, const MachineInstr &Compare,
                            const MachineInstr &Select, VReg Back) {
  auto Is = [&](const MachineOperand &MO, double Number) {
    std::optional<APFloat> Value = floatConstant(MO, C.MRI);
    return Value && Value->isExactlyValue(Number);
  };
  const MachineInstr *Undo = C.def(Back, G_SELECT);
  return cast<GFCmp>(Compare).getCond() == CmpInst::FCMP_OLT &&
         Is(Compare.getOperand(3), -126) && Is(Select.getOperand(2), 64) &&
         Is(Select.getOperand(3), 0) && Undo &&
         C.def(Undo->getOperand(1)) == &Compare &&
         C.constant(Undo->getOperand(2)) == APInt(32, -64, /*isSigned=*/true) &&
         C.constant(Undo->getOperand(3)) == 0 && C.inVGPR(Select.getOperand(0));
}

Register burnish::buildWholePart(CombineContext &C, VReg X) {
  // G_FPTOSI would be poison out of range.
  Register Whole =
      C.buildSelected(AMDGPU::V_CVT_I32_F32_e64, I32,
                      {int64_t{0}, Register(X), int64_t{0}, int64_t{0}});
  C.def(Whole)->setFlag(MachineInstr::NoFPExcept);
  return Whole;
}
