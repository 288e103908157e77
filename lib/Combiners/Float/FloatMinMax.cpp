#include "Combiners/Float/FloatMinMax.h"
#include "Core/ConstantBus.h"
#include "Core/FloatBounds.h"
#include "Core/Hiding.h"
#include "Hardware/FloatMode.h"
#include "Hardware/Literals.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

static bool holdSameFloat(CombineContext &C, VReg A, VReg B) {
  return C.source(A) == C.source(B);
}

static bool isNonZero(CombineContext &C, VReg Reg) {
  std::optional<APFloat> Value = floatConstant(Reg, C.MRI);
  return Value && !Value->isZero() && !Value->isDenormal();
}

/// Two packed instructions still beat a compare and a select for each half.
static bool isWorthQuieting(CombineContext &C, VReg Reg) {
  return C.has(AMDGPU::FeatureVop3p) && C.type(Reg).isVector() &&
         C.type(Reg).getElementType() == S16;
}

bool burnish::matchMinMaxSelect(CombineContext &C, const MachineInstr &Select,
                                unsigned &Opcode) {
  const auto &Compare = cast<GFCmp>(*C.def(Select.getOperand(1)));
  VReg Then = Select.getOperand(2), Else = Select.getOperand(3);
  VReg Right = skipOpaque(C, Compare.getRHSReg());
  CmpInst::Predicate Holds = Compare.getCond();
  if (holdSameFloat(C, Then, Right) &&
      holdSameFloat(C, Else, Compare.getLHSReg()))
    Holds = CmpInst::getSwappedPredicate(Holds);
  else if (!holdSameFloat(C, Then, Compare.getLHSReg()) ||
           !holdSameFloat(C, Else, Right))
    return false;
  CmpInst::Predicate Order = FCmpInst::getOrderedPredicate(Holds);
  if (Order == CmpInst::FCMP_OLT || Order == CmpInst::FCMP_OLE)
    Opcode = G_FMINNUM;
  else if (Order == CmpInst::FCMP_OGT || Order == CmpInst::FCMP_OGE)
    Opcode = G_FMAXNUM;
  else
    return false;
  // With a NaN the select gives one fixed arm, and minnum the other operand.
  VReg Fallback = Order == Holds ? Else : Then;
  VReg Other = Order == Holds ? Then : Else;
  bool NaNsAgree =
      Compare.getFlag(MachineInstr::FmNoNans) ||
      (Select.getFlag(MachineInstr::FmNoNans) && losesAsNaN(Other, C.MF)) ||
      (isKnown(FloatFact::NeverNaN, Fallback, C.MF) &&
       (isKnown(FloatFact::NeverSignalling, Other, C.MF) ||
        isWorthQuieting(C, Other)));
  // Of two zeros the maximum is +0, which is what a rectifier gives.
  std::optional<APFloat> OnTie = floatConstant(
      CmpInst::isTrueWhenEqual(FCmpInst::getUnorderedPredicate(Holds)) ? Then
                                                                       : Else,
      C.MRI);
  bool Rectifies = Opcode == G_FMAXNUM && OnTie && OnTie->isPosZero();
  bool ZerosAgree = Rectifies || Select.getFlag(MachineInstr::FmNsz) ||
                    ignoresSignedZeros(C.MF) || isNonZero(C, Then) ||
                    isNonZero(C, Else);
  return NaNsAgree && ZerosAgree &&
         is_contained({16U, 32U, 64U}, C.type(Then).getScalarSizeInBits()) &&
         isKnown(FloatFact::Flushed, Then, C.MF) &&
         isKnown(FloatFact::Flushed, Else, C.MF);
}

Register burnish::buildMinMax(CombineContext &C, const MachineInstr &Select,
                              unsigned Opcode) {
  VReg X = Select.getOperand(2), Y = Select.getOperand(3);
  if (floatConstant(X, C.MRI))
    std::swap(X, Y);
  uint32_t NoNaNs =
      C.def(Select.getOperand(1))->getFlags() & MachineInstr::FmNoNans;
  for (VReg *Input : {&X, &Y})
    if (!NoNaNs && isWorthQuieting(C, *Input) &&
        !isKnown(FloatFact::NeverSignalling, *Input, C.MF))
      *Input = C.B.buildFCanonicalize(C.type(*Input), Register(*Input));
  return C.B.buildInstr(Opcode, {C.type(X)}, {Register(X), Register(Y)}, NoNaNs)
      .getReg(0);
}

bool burnish::matchUnitMedian(CombineContext &C, const MachineInstr &Median,
                              Register &X) {
  for (unsigned I = 0; I < 3; ++I) {
    VReg A = Median.getOperand(1 + (I + 1) % 3);
    VReg B = Median.getOperand(1 + (I + 2) % 3);
    X = Median.getOperand(1 + I).getReg();
    if (isUnitRange(C, A, B) || isUnitRange(C, B, A))
      return isNumber(C, Median, X) ||
             (clampsNaNToZero(C.MF) && losesAsNaN(X, C.MF));
  }
  return false;
}

bool burnish::boundsLikeMedian(CombineContext &C, VReg Outer, VReg Inner,
                               VReg X) {
  // For a NaN the median is the lower bound, as it is when max comes first.
  bool MaxFirst = isMaximum(*C.def(Inner));
  return C.inVGPR(Outer) &&
         (isNumber(C, *C.def(Inner), X) || (MaxFirst && losesAsNaN(X, C.MF)));
}

bool burnish::boundsLikeClamp(CombineContext &C, VReg Outer, VReg Inner,
                              VReg X) {
  return boundsLikeMedian(C, Outer, Inner, X) &&
         (clampsNaNToZero(C.MF) || isNumber(C, *C.def(Inner), X));
}

bool burnish::isCheaperAsMedian(CombineContext &C, VReg Outer, VReg Inner,
                                VReg Low, VReg High) {
  std::optional<APFloat> From = floatConstant(Low, C.MRI);
  std::optional<APFloat> To = floatConstant(High, C.MRI);
  LLT Ty = C.type(Outer);
  if (!From || !To || !(*From < *To) || !C.hasOneUse(Inner) ||
      !(Ty == S32 || (Ty == S16 && C.has(AMDGPU::FeatureGfx9Insts))))
    return false;
  // By the manuals' steps, the median of -0, a negative bound and +0 is +0.
  if (To->isPosZero())
    return false;
  // The pair holds two literals. The median may need a move for each, which
  // pays only if other medians share it.
  unsigned Literals = count_if(ArrayRef{*From, *To}, [&](const APFloat &Bound) {
    return !isInlineConstant(Bound.bitcastToAPInt().getZExtValue(),
                             Ty.getSizeInBits(), C.ST);
  });
  return Literals < 2 || C.has(AMDGPU::FeatureVop3Literal) ||
         (!C.hasAtMostUses(Low, 2) && !C.hasAtMostUses(High, 2));
}

static unsigned threeWayOpcode(unsigned Opcode) {
  switch (Opcode) {
  case AMDGPU::V_MIN_F32_e64:
    return AMDGPU::V_MIN3_F32_e64;
  case AMDGPU::V_MAX_F32_e64:
    return AMDGPU::V_MAX3_F32_e64;
  case AMDGPU::V_MINIMUM_F32_e64:
    return AMDGPU::V_MINIMUM3_F32_e64;
  case AMDGPU::V_MAXIMUM_F32_e64:
    return AMDGPU::V_MAXIMUM3_F32_e64;
  case AMDGPU::V_MIN_F16_e64:
    return AMDGPU::V_MIN3_F16_e64;
  case AMDGPU::V_MAX_F16_e64:
    return AMDGPU::V_MAX3_F16_e64;
  case AMDGPU::V_MIN_F16_fake16_e64:
    return AMDGPU::V_MIN3_F16_fake16_e64;
  case AMDGPU::V_MAX_F16_fake16_e64:
    return AMDGPU::V_MAX3_F16_fake16_e64;
  case AMDGPU::V_MIN_F16_t16_e64:
    return AMDGPU::V_MIN3_F16_t16_e64;
  default:
    return AMDGPU::V_MAX3_F16_t16_e64;
  }
}

/// Where the operands of a two-input VOP3 instruction stand. Each input follows
/// its modifiers.
enum : uint8_t { FirstInput = 2, SecondInput = 4, Clamp = 5 };

/// Whether the three-way form has the op_sel operand of a 16-bit instruction.
static bool isHalf(CombineContext &C, const MachineInstr &MI) {
  return C.TII.get(threeWayOpcode(MI.getOpcode())).getNumOperands() >
         C.TII.get(AMDGPU::V_MIN3_F32_e64).getNumOperands();
}

bool burnish::canJoinThreeWay(CombineContext &C, const MachineOperand &Input) {
  const MachineInstr &Outer = *Input.getParent();
  const MachineInstr *Inner = C.privateDef(Input, Outer);
  auto HasPlainInputs = [](const MachineInstr &MI) {
    return isWholeRegister(MI.getOperand(FirstInput)) &&
           isWholeRegister(MI.getOperand(SecondInput));
  };
  return Inner && HasPlainInputs(Outer) && HasPlainInputs(*Inner) &&
         !Outer.getOperand(Input.getOperandNo() - 1).getImm() &&
         (!isHalf(C, Outer) || C.has(AMDGPU::FeatureGfx9Insts));
}

Register burnish::buildThreeWay(CombineContext &C, const MachineInstr &Outer,
                                unsigned Position) {
  const MachineInstr &Inner = *C.def(Outer.getOperand(Position));
  SmallVector<SrcOp, 9> Operands;
  auto AddInput = [&](const MachineInstr &MI, unsigned Input) {
    Operands.emplace_back(MI.getOperand(Input - 1).getImm());
    Operands.emplace_back(offConstantBus(C, MI.getOperand(Input)));
  };
  AddInput(Inner, FirstInput);
  AddInput(Inner, SecondInput);
  AddInput(Outer, FirstInput + SecondInput - Position);
  Operands.emplace_back(Outer.getOperand(Clamp).getImm());
  Operands.append(isHalf(C, Outer) ? 2 : 1, int64_t{0});
  Register Result =
      C.buildSelected(threeWayOpcode(Outer.getOpcode()), LLT(), Operands);
  C.def(Result)->setFlags(Outer.getFlags() & Inner.getFlags());
  return Result;
}

bool burnish::wouldCanonicalize(CombineContext &C, VReg Extreme) {
  LLT Ty = C.type(Extreme);
  return minMaxSeesSignallingNaNs(C.MF) &&
         !C.def(Extreme)->getFlag(MachineInstr::FmNoNans) &&
         (Ty.getScalarType() == S32 ||
          (Ty == S16 && C.has(AMDGPU::FeatureGfx9Insts)));
}
