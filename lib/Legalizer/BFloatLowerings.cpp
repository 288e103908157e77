#include "Legalizer/BFloatLowerings.h"
#include "Analysis/FloatFacts.h"
#include "Core/BFloats.h"
#include "Core/Hiding.h"
#include "Legalizer/BFloatDisguise.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/CodeGen/GlobalISel/InstructionSelector.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"
#include "llvm/CodeGen/MachineOptimizationRemarkEmitter.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

static std::string replaceEach(StringRef Text, StringRef Old, StringRef New) {
  SmallVector<StringRef> Parts;
  Text.split(Parts, Old);
  return join(Parts, New);
}

bool burnish::turnIntoBFloatInstruction(CombineContext &C, MachineInstr &MI) {
  unsigned Opcode = MI.getOpcode();
  std::string Name = replaceEach(C.TII.getName(Opcode), "_F16", "_BF16");
  // Opcodes are numbered by name, so the twin is a little way back.
  while (Opcode && C.TII.getName(Opcode) != Name)
    --Opcode;
  if (!Opcode ||
      C.TII.get(Opcode).getNumOperands() != MI.getDesc().getNumOperands())
    return false;
  C.Observer.changingInstr(MI);
  MI.setDesc(C.TII.get(Opcode));
  C.Observer.changedInstr(MI);
  return true;
}

static void setIntrinsic(CombineContext &C, GIntrinsic &Call,
                         Intrinsic::ID ID) {
  C.Observer.changingInstr(Call);
  Call.getOperand(Call.getNumExplicitDefs()).setIntrinsicID(ID);
  C.Observer.changedInstr(Call);
}

void burnish::turnIntoMappedProduct(CombineContext &C, GIntrinsic &Call) {
  setIntrinsic(C, Call, Intrinsic::amdgcn_mfma_f32_16x16x32_bf16);
}

Intrinsic::ID burnish::findHalfTwin(CombineContext &C, const GIntrinsic &Call) {
  using namespace Intrinsic;
  StringRef Name = getBaseName(Call.getIntrinsicID());
  // The pre-select stage runs only on GPUs with this feature.
  if (!Name.contains("bf16") || C.MF.getProperties().hasFailedISel() ||
      (C.Current != Stage::PreSelect && C.has(AMDGPU::FeatureBitop3Insts)))
    return not_intrinsic;
  if (Call.is(amdgcn_mfma_f32_16x16x32_bf16))
    return C.size(Call.getReg(0)) == 128 ? amdgcn_mfma_f32_16x16x32_f16
                                         : amdgcn_mfma_f32_32x32x16_f16;
  if ((Call.is(BFloatRounding) && C.type(Call.getReg(0)) == S32) ||
      (Call.is(BFloatStandIn) && C.type(Call.getReg(0)) == S16))
    return not_intrinsic;
  // Stock has code for the others, or they are declared with integers.
  if (!Name.contains(".cvt.") &&
      !is_contained({amdgcn_fdot2_bf16_bf16, amdgcn_wmma_f32_16x16x32_bf16,
                     amdgcn_wmma_bf16_16x16x32_bf16,
                     amdgcn_swmmac_f32_16x16x64_bf16,
                     amdgcn_swmmac_bf16_16x16x64_bf16},
                    Call.getIntrinsicID()))
    return not_intrinsic;
  return lookupIntrinsicID(replaceEach(Name, ".bf16", ".f16"));
}

void burnish::selectAsHalfTwin(CombineContext &C, GIntrinsic &Call) {
  Intrinsic::ID Original = Call.getIntrinsicID();
  setIntrinsic(C, Call, findHalfTwin(C, Call));
  // The selector must not fold a constant or a modifier as that of a half.
  for (MachineOperand &Use : Call.all_uses())
    if (C.type(Use).getScalarSizeInBits() == 16)
      C.setOperand(Use, buildOpaque(C, Use));

  MachineBasicBlock &MBB = *Call.getParent();
  MachineBasicBlock::iterator After = std::next(Call.getIterator());
  MachineInstr *Before = Call.getPrevNode();
  InstructionSelector &Selector = *C.ST.getInstructionSelector();
  Selector.setupMF(C.MF, C.Helper.getValueTracking());
  if (Selector.select(Call)) {
    MachineBasicBlock::iterator First =
        Before ? std::next(Before->getIterator()) : MBB.instr_begin();
    for (MachineInstr &MI : make_range(First, After))
      if (C.TII.getName(MI.getOpcode()).contains("_F16") &&
          turnIntoBFloatInstruction(C, MI))
        return;
  }
  MachineOptimizationRemarkEmitter Remarks(C.MF, nullptr);
  reportGISelFailure(C.MF, Remarks, "gisel-select",
                     "cannot select " + Intrinsic::getBaseName(Original).str() +
                         " through its twin",
                     *std::prev(After));
}

Register burnish::buildBFloatDot(CombineContext &C, VReg X, VReg Y, VReg Sum,
                                 bool Clamps) {
  if (!Clamps && C.has(AMDGPU::FeatureDot13Insts))
    return C.buildSelected(AMDGPU::V_DOT2C_F32_BF16_e32, F32, {X, Y, Sum});
  constexpr int64_t HighFromHigh = 8, None = 0;
  return C.buildSelected(AMDGPU::V_DOT2_F32_BF16, F32,
                         {HighFromHigh, X, HighFromHigh, Y, HighFromHigh, Sum,
                          int64_t{Clamps}, None, None, None, None});
}

Register burnish::buildBFloatApproximation(CombineContext &C, unsigned Function,
                                           VReg X) {
  constexpr int64_t None = 0;
  const BFloatApproximation &Forms = BFloatApproximations[Function];
  Register Input = C.B.buildCopy(I16, C.toVGPR(X)).getReg(0);
  unsigned Opcode =
      C.has(AMDGPU::FeatureRealTrue16) ? Forms.OnHalf : Forms.OnWord;
  SmallVector<SrcOp> Operands = {None, Input};
  Operands.resize(C.TII.get(Opcode).getNumOperands() - 1, None);
  return C.buildSelected(Opcode, I16, Operands);
}

/// Strips from \p X the changes of sign that a source modifier can make.
static int64_t takeSignModifiers(CombineContext &C, VReg &X) {
  constexpr int64_t Negated = 1, Absolute = 2;
  int64_t Modifiers = 0;
  if (const MachineInstr *Negation = C.def(X, G_FNEG)) {
    Modifiers |= Negated;
    X = Negation->getOperand(1);
  }
  if (const MachineInstr *Magnitude = C.def(X, G_FABS)) {
    Modifiers |= Absolute;
    X = Magnitude->getOperand(1);
  }
  return Modifiers;
}

Register burnish::buildBFloatConversion(CombineContext &C, VReg Low,
                                        VReg High) {
  if (C.def(High, G_IMPLICIT_DEF))
    High = Low;
  int64_t LowModifiers = takeSignModifiers(C, Low);
  int64_t HighModifiers = takeSignModifiers(C, High);
  Register X = C.toVGPR(Low), Y = C.toVGPR(High);
  return C.buildSelected(AMDGPU::V_CVT_PK_BF16_F32_e64, I32,
                         {LowModifiers, X, HighModifiers, Y,
                          /*clamp=*/int64_t(0), /*omod=*/int64_t(0)});
}

/// A word whose high half is \p X rounded.
static Register buildRoundedWord(CombineContext &C, VReg X) {
  MachineIRBuilder &B = C.B;
  auto Place = B.buildConstant(I32, 16);
  auto Odd = B.buildUbfx(I32, X, Place, B.buildConstant(I32, 1));
  auto Sum = B.buildAdd(I32, X, Odd);
  Sum = B.buildAdd(I32, Sum, B.buildConstant(I32, 0x7fff));
  if (isKnown(FloatFact::NeverNaN, X, C.MF))
    return Sum.getReg(0);
  // All the payload of a signalling NaN may lie in its low half.
  VReg NaN = isKnown(FloatFact::NeverSignalling, X, C.MF)
                 ? X
                 : VReg(B.buildConstant(I32, 0x7fc00000));
  auto IsNumber = B.buildFCmp(CmpInst::FCMP_ORD, I1, X, X);
  return B.buildSelect(I32, IsNumber, Sum, NaN).getReg(0);
}

static Register buildHalves(CombineContext &C, VReg Low, VReg High,
                            bool TakesHighHalves) {
  auto Selector =
      C.B.buildConstant(I32, TakesHighHalves ? 0x07060302 : 0x05040100);
  return C.B.buildIntrinsic(Intrinsic::amdgcn_perm, {I32})
      .addUse(High)
      .addUse(Low)
      .addUse(Selector.getReg(0))
      .getReg(0);
}

/// Seven instructions for two floats, and no lane mask. One more than a quiet
/// NaN is a NaN too unless it wraps, as a signed or as an unsigned number.
static Register buildPackedRounding(CombineContext &C, VReg Low, VReg High) {
  MachineIRBuilder &B = C.B;
  LLT Pair = LLT::fixed_vector(2, I16);
  auto Splat = [&](uint16_t K) {
    return B.buildBitcast(Pair, B.buildConstant(I32, APInt(32, K * 0x10001U)));
  };
  Register Kept = buildHalves(C, Low, High, /*TakesHighHalves=*/true);
  Register Dropped = buildHalves(C, Low, High, /*TakesHighHalves=*/false);
  // An odd number's low bit tips a tie over the half.
  auto Odd = B.buildAnd(I32, Kept, B.buildConstant(I32, 0x10001));
  auto Rest = B.buildBitcast(Pair, B.buildOr(I32, Odd, Dropped));
  auto Over = B.buildInstr(G_USUBSAT, {Pair}, {Rest, Splat(0x8000)});
  auto Carry = B.buildUMin(Pair, Over, Splat(1));
  auto Truncated = B.buildBitcast(Pair, Kept);
  auto Sum = B.buildInstr(G_UADDSAT, {Pair}, {Truncated, Carry});
  return B.buildBitcast(I32, B.buildSMax(Pair, Sum, Truncated)).getReg(0);
}

Register burnish::buildIntegerRounding(CombineContext &C, VReg Low, VReg High) {
  if (C.def(Low, G_IMPLICIT_DEF))
    return buildRoundedWord(C, High);
  auto BothAre = [&](FloatFact Fact) {
    return isKnown(Fact, Low, C.MF) && isKnown(Fact, High, C.MF);
  };
  // Only GPUs with packed instructions are given pairs.
  if (BothAre(FloatFact::NeverSignalling) && !BothAre(FloatFact::NeverNaN))
    return buildPackedRounding(C, Low, High);
  Register First = buildRoundedWord(C, Low);
  return buildHalves(C, First, buildRoundedWord(C, High),
                     /*TakesHighHalves=*/true);
}
