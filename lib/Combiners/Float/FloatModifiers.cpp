#include "Combiners/Float/FloatModifiers.h"
#include "Analysis/FloatFacts.h"
#include "Analysis/ScalarGuess.h"
#include "Core/SelectedValues.h"
#include "Core/WideIntegers.h"
#include "Hardware/FloatMode.h"
#include "Hardware/FloatOperands.h"
#include "Hardware/Literals.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

bool burnish::subtractsFromZero(CombineContext &C,
                                const MachineInstr &Difference) {
  std::optional<APFloat> K = floatConstant(Difference.getOperand(1), C.MRI);
  return K && K->isZero() &&
         (K->isNegative() || Difference.getFlag(MachineInstr::FmNsz) ||
          ignoresSignedZeros(C.MF));
}

bool burnish::canPassUnchanged(CombineContext &C,
                               const MachineInstr &Difference) {
  constexpr unsigned MaxMoves = 16;
  SmallVector<Register> Values = {Difference.getOperand(0).getReg()};
  unsigned Size = C.type(Values[0]).getScalarSizeInBits();
  bool NeedsNoFlush = keepsDenormals(C.MF, Size);
  if (NeedsNoFlush && isKnown(FloatFact::NeverNaN, Values[0], C.MF))
    return true;
  // For a scalar, the canonicalize is also the move to a VGPR.
  bool MayLeave = Size == 64 || !C.analysis<ScalarGuess>().isScalar(Values[0]);
  for (unsigned I = 0; I < Values.size(); ++I)
    for (const MachineOperand &Use : C.MRI.use_nodbg_operands(Values[I])) {
      const MachineInstr &Reader = *Use.getParent();
      // The IR lets a signalling NaN pass, but a minimum would not skip it.
      bool IgnoresNaNs =
          is_contained({G_FMINNUM, G_FMAXNUM}, Reader.getOpcode()) &&
          Reader.getFlag(MachineInstr::FmNoNans);
      bool Leaves =
          isa<GStore>(Reader) ||
          (Reader.isCopy() && Reader.getOperand(0).getReg().isPhysical());
      if (isArithmeticInput(Use) ||
          (NeedsNoFlush && (IgnoresNaNs || (Leaves && MayLeave))))
        continue;
      if (Values.size() >= MaxMoves ||
          !is_contained({G_FNEG, G_FABS, G_SELECT, G_EXTRACT_VECTOR_ELT,
                         G_UNMERGE_VALUES, G_ANYEXT},
                        Reader.getOpcode()))
        return false;
      for (const MachineOperand &Result : Reader.defs())
        Values.push_back(Result.getReg());
    }
  return true;
}

bool burnish::isSignMask(CombineContext &C, VReg K) {
  std::optional<APFloat> Value = floatConstant(K, C.MRI);
  return Value && Value->isNegZero();
}

bool burnish::isMagnitudeMask(CombineContext &C, VReg K) {
  std::optional<APFloat> Value = floatConstant(K, C.MRI);
  return Value && Value->bitcastToAPInt().isMaxSignedValue();
}

bool burnish::isFreeSignChange(CombineContext &C, VReg Reg) {
  // The scalar unit has no modifiers.
  return all_of(C.MRI.use_nodbg_operands(Reg), isFloatOperand) &&
         !(C.has(AMDGPU::FeatureSaluFloat) && C.Current < Stage::BankRepair &&
           C.analysis<ScalarGuess>().isScalar(Reg));
}

static bool isInlineFloat(CombineContext &C, const APFloat &K) {
  APInt Bits = K.bitcastToAPInt();
  return isInlineConstant(Bits.getZExtValue(), Bits.getBitWidth(), C.ST);
}

/// Whether the constant \p K dies once its products have given up their signs.
static bool multipliesOnlyNegations(CombineContext &C, VReg K) {
  constexpr unsigned MaxProducts = 16;
  return C.type(K) == S32 && C.MRI.hasAtMostUserInstrs(K, MaxProducts) &&
         all_of(C.MRI.use_nodbg_operands(K), [&](const MachineOperand &Use) {
           const MachineInstr &MI = *Use.getParent();
           unsigned Side = Use.getOperandNo();
           return is_contained({G_FMUL, G_FMA}, MI.getOpcode()) && Side < 3 &&
                  C.def(MI.getOperand(3 - Side), G_FNEG);
         });
}

bool burnish::isCheaperNegated(CombineContext &C, const MachineInstr &Reader,
                               VReg K) {
  std::optional<APFloat> Value = floatConstant(K, C.MRI);
  return Value && (Reader.getOpcode() == G_FDIV ||
                   (!isInlineFloat(C, *Value) &&
                    (C.hasOneUse(K) || multipliesOnlyNegations(C, K))));
}

void burnish::negateBothInputs(CombineContext &C, MachineOperand &Negated,
                               MachineOperand &K) {
  MachineInstr &Reader = *K.getParent();
  C.setOperand(K, C.B.buildFConstant(C.type(K), -*floatConstant(K, C.MRI)));
  C.setOperand(Negated, C.def(Negated)->getOperand(1));
  if (const auto *Compare = dyn_cast<GFCmp>(&Reader)) {
    C.Observer.changingInstr(Reader);
    Reader.getOperand(1).setPredicate(
        CmpInst::getSwappedPredicate(Compare->getCond()));
    C.Observer.changedInstr(Reader);
  }
}

bool burnish::canChangeAfterSelect(CombineContext &C, VReg Changed,
                                   VReg Other) {
  unsigned Opcode = C.def(Changed)->getOpcode();
  std::optional<APFloat> K = floatConstant(Other, C.MRI);
  return K ? Opcode == G_FNEG || !K->isNegative()
           : C.def(Other, Opcode) != nullptr;
}

bool burnish::isCheaperAfterSelect(CombineContext &C, VReg Select, VReg Changed,
                                   VReg Other) {
  LLT Ty = C.type(Select);
  if (Ty.getScalarSizeInBits() != 16)
    return false;
  std::optional<APFloat> K = floatConstant(Other, C.MRI);
  if (!K && C.hasOneUse(Changed) && C.hasOneUse(Other))
    return true;
  // A packed instruction can only negate, and -0 is no inline constant.
  return (C.def(Changed, G_FNEG) ? !K || !K->isPosZero() : Ty.isScalar()) &&
         isFreeSignChange(C, Select);
}

Register burnish::buildChangedSelect(CombineContext &C, VReg Select,
                                     VReg Changed) {
  unsigned Opcode = C.def(Changed)->getOpcode();
  LLT Ty = C.type(Select);
  auto Undo = [&](VReg Arm) -> Register {
    if (std::optional<APFloat> K = floatConstant(Arm, C.MRI))
      return Opcode == G_FNEG ? VReg(C.B.buildFConstant(Ty, -*K)) : Arm;
    return C.def(Arm)->getOperand(1).getReg();
  };
  const auto &Old = cast<GSelect>(*C.def(Select));
  Register Then = Undo(Old.getTrueReg()), Else = Undo(Old.getFalseReg());
  return C.B
      .buildInstr(Opcode, {Ty},
                  {C.B.buildSelect(Ty, Old.getCondReg(), Then, Else)})
      .getReg(0);
}

bool burnish::isFreeToNegate(CombineContext &C, VReg Arm) {
  // The selector moves a scalar with a modifier to a VGPR.
  std::optional<APFloat> K = floatConstant(Arm, C.MRI);
  return K ? isInlineFloat(C, -*K) : C.inVGPR(C.source(Arm));
}

bool burnish::isOnlySelected(CombineContext &C, VReg Reg) {
  return all_of(C.MRI.use_nodbg_instructions(Reg), [&](const MachineInstr &MI) {
    return isa<GSelect>(MI) && MI.getParent() == C.def(Reg)->getParent();
  });
}

Register burnish::buildNegatedArm(CombineContext &C, VReg Arm) {
  if (std::optional<APFloat> K = floatConstant(Arm, C.MRI))
    return C.B.buildFConstant(F32, -*K).getReg(0);
  if (const MachineInstr *Negation = C.def(Arm, G_FNEG))
    return Negation->getOperand(1).getReg();
  return C.B.buildFNeg(F32, Register(Arm)).getReg(0);
}

void burnish::changeSignsOfHalves(CombineContext &C, MachineInstr &Split,
                                  VReg Changed) {
  MachineInstr &Change = *C.def(Changed);
  // Its other readers must get the same sign of zero.
  Change.clearFlag(MachineInstr::FmNsz);
  LLT Half = floatType(16);
  SmallVector<Register> Halves = C.buildPieces(Change.getOperand(1), Half);
  for (Register &Value : Halves)
    Value = C.B.buildInstr(Change.getOpcode(), {Half}, {Value}).getReg(0);
  replaceHalves(C, Split, Halves[0], Halves[1]);
}

/// Each follows its modifiers.
static constexpr unsigned ScaleInputs[] = {3, 5, 7};

/// The VGPR of which \p Input is the negation, if there is one.
static Register findNegatedVGPR(CombineContext &C,
                                const MachineOperand &Input) {
  const MachineInstr *Flip =
      isWholeRegister(Input) ? C.def(Input, AMDGPU::V_XOR_B32_e64) : nullptr;
  if (Flip)
    for (unsigned Side : {1, 2}) {
      const MachineOperand &X = Flip->getOperand(Side);
      if (constantsOf(C).word(Flip->getOperand(3 - Side)) == 1U << 31 &&
          isWholeRegister(X) && C.inVGPR(X))
        return X.getReg();
    }
  return {};
}

bool burnish::hasNegatedInput(CombineContext &C, const MachineInstr &Scale) {
  return any_of(ScaleInputs, [&](unsigned I) {
    return findNegatedVGPR(C, Scale.getOperand(I)).isValid();
  });
}

void burnish::foldNegatedInputs(CombineContext &C, MachineInstr &Scale) {
  // All at once, since the first input must stay equal to one of the others.
  for (unsigned I : ScaleInputs)
    if (Register X = findNegatedVGPR(C, Scale.getOperand(I))) {
      MachineOperand &Modifiers = Scale.getOperand(I - 1);
      Modifiers.setImm(Modifiers.getImm() ^ 1);
      C.redirect(Scale.getOperand(I), X);
    }
}
