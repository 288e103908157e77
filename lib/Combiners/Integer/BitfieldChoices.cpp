// A bit that chooses between constants needs no compare and no lane mask.

#include "Analysis/ScalarGuess.h"
#include "Combiners/Integer/Bitfield.h"
#include "Hardware/Literals.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

static constexpr unsigned MaxBitChoices = 16, TopBitOfWord = 31;

/// Fills in the word and the bit. Gives the outcome for a bit that is set.
static std::optional<bool> findTestedBit(CombineContext &C, const GICmp &Test,
                                         BitChoice &Choice) {
  std::optional<APInt> K = C.constant(Test.getRHSReg());
  if (!K)
    return std::nullopt;
  auto Holds = ConstantRange::makeExactICmpRegion(Test.getCond(), *K);
  ConstantRange Negative(APInt::getSignMask(32), APInt::getZero(32));
  if (Holds == Negative || Holds.inverse() == Negative) {
    Choice.Word = Test.getLHSReg();
    Choice.Bit = TopBitOfWord;
    return Holds == Negative;
  }
  const MachineInstr *And = C.def(Test.getLHSReg(), G_AND);
  std::optional<APInt> Mask =
      And ? C.constant(And->getOperand(2)) : std::nullopt;
  if (!Mask || !Mask->isPowerOf2() ||
      Holds.contains(*Mask) == Holds.contains(APInt::getZero(32)))
    return std::nullopt;
  Choice.Word = And->getOperand(1).getReg();
  Choice.Bit = Mask->logBase2();
  return Holds.contains(*Mask);
}

bool burnish::matchBitChoice(CombineContext &C, const MachineInstr &Compare,
                             const MachineInstr &User, BitChoice &Choice) {
  if (!is_contained({G_SELECT, G_ZEXT, G_SEXT}, User.getOpcode()) ||
      C.type(User.getOperand(0)) != S32)
    return false;
  uint32_t Then = User.getOpcode() == G_ZEXT ? 1 : UINT32_MAX, Else = 0;
  if (const auto *Select = dyn_cast<GSelect>(&User)) {
    std::optional<APInt> J = C.constant(Select->getTrueReg());
    std::optional<APInt> K = C.constant(Select->getFalseReg());
    if (!J || !K)
      return false;
    Then = J->getZExtValue();
    Else = K->getZExtValue();
  }
  std::optional<bool> Outcome = findTestedBit(C, cast<GICmp>(Compare), Choice);
  if (!Outcome)
    return false;
  Choice.IfSet = *Outcome ? Then : Else;
  Choice.IfClear = *Outcome ? Else : Then;
  return true;
}

/// How many instructions buildBitChoice needs.
static unsigned countChoiceSteps(const BitChoice &Choice) {
  auto [Word, Bit, IfSet, IfClear] = Choice;
  if (is_contained({1U, UINT32_MAX, 1U << Bit}, IfSet ^ IfClear))
    return IfClear ? 2 : 1;
  return !IfClear || IfSet == UINT32_MAX ? 2 : 3;
}

bool burnish::isCheaperWithoutCompare(CombineContext &C,
                                      const MachineInstr &Compare) {
  const auto &Test = cast<GICmp>(Compare);
  auto Pays = [&](const MachineInstr &User) {
    BitChoice Choice;
    if (!matchBitChoice(C, Compare, User, Choice))
      return false;
    if (unsigned Steps = countChoiceSteps(Choice); Steps != 2)
      return Steps == 1;
    // Two steps match a compare and a select, so a mask or a move must go too.
    bool SavesMask =
        Choice.Word != Test.getLHSReg() && C.hasOneUse(Test.getLHSReg());
    return !C.analysis<ScalarGuess>().isScalar(Choice.Word) &&
           (SavesMask || !isInlineConstant(Choice.IfSet, 32, C.ST) ||
            !isInlineConstant(Choice.IfClear, 32, C.ST));
  };
  return C.MRI.hasAtMostUserInstrs(Test.getReg(0), MaxBitChoices) &&
         all_of(C.MRI.use_nodbg_instructions(Test.getReg(0)), Pays);
}

Register burnish::buildBitChoice(CombineContext &C, const BitChoice &Choice) {
  auto Constant = [&](uint32_t Value) {
    return C.B.buildConstant(I32, APInt(32, Value)).getReg(0);
  };
  auto With = [&](unsigned Opcode, Register X, uint32_t K) {
    return C.B.buildInstr(Opcode, {I32}, {X, Constant(K)}).getReg(0);
  };
  auto Extract = [&](bool Signed) {
    if (Choice.Bit == TopBitOfWord)
      return With(Signed ? G_ASHR : G_LSHR, Choice.Word, TopBitOfWord);
    return C.B
        .buildInstr(Signed ? G_SBFX : G_UBFX, {I32},
                    {Choice.Word, Constant(Choice.Bit), Constant(1)})
        .getReg(0);
  };
  uint32_t Flipped = Choice.IfSet ^ Choice.IfClear;
  Register Flips;
  if (Flipped == 1U << Choice.Bit)
    Flips = With(G_AND, Choice.Word, Flipped);
  else if (Flipped == 1 || Flipped == UINT32_MAX)
    Flips = Extract(/*Signed=*/Flipped != 1);
  else if (Choice.IfSet == UINT32_MAX)
    return With(G_OR, Extract(/*Signed=*/true), Choice.IfClear);
  else
    Flips = With(G_AND, Extract(/*Signed=*/true), Flipped);
  return Choice.IfClear ? With(G_XOR, Flips, Choice.IfClear) : Flips;
}

bool burnish::testsMaskedBit(CombineContext &C, VReg Test,
                             const MachineInstr &User) {
  const auto *Compare = dyn_cast_or_null<GICmp>(C.privateDef(Test, User));
  BitChoice Place;
  return Compare && findTestedBit(C, *Compare, Place).has_value() &&
         Place.Word != Compare->getLHSReg() &&
         C.privateDef(Compare->getLHSReg(), User);
}

Register burnish::buildDifferingBits(CombineContext &C, VReg First,
                                     VReg Second) {
  BitChoice High, Low;
  bool Alike = findTestedBit(C, cast<GICmp>(*C.def(First)), High) ==
               findTestedBit(C, cast<GICmp>(*C.def(Second)), Low);
  if (High.Bit < Low.Bit)
    std::swap(High, Low);
  Register Lowered = High.Word;
  if (unsigned Gap = High.Bit - Low.Bit)
    Lowered =
        C.B.buildLShr(I32, Lowered, C.B.buildConstant(I32, Gap)).getReg(0);
  auto Differ = C.B.buildXor(I32, Lowered, Low.Word);
  auto Bit = C.B.buildAnd(
      I32, Differ, C.B.buildConstant(I32, APInt::getOneBitSet(32, Low.Bit)));
  return C.B
      .buildICmp(Alike ? CmpInst::ICMP_NE : CmpInst::ICMP_EQ, I1, Bit,
                 C.B.buildConstant(I32, 0))
      .getReg(0);
}
