// The table of BurnishLegalizerInfo. td/Legalizer/Legalizer.td names its rows.

#include "Legalizer/Legalizer.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace burnish;
using namespace llvm::LegalityPredicates;
using namespace llvm::LegalizeMutations;
using namespace llvm::TargetOpcode;

/// Asks \p Test about the size of a scalar, or of a vector's elements.
static LegalityPredicate elementBits(unsigned TypeIdx, bool (*Test)(unsigned)) {
  return [=](const LegalityQuery &Query) {
    return Test(Query.Types[TypeIdx].getScalarSizeInBits());
  };
}

/// More than one register, of which the last is not full.
static bool isOdd(unsigned Bits) { return Bits > 32 && Bits % 32 != 0; }

/// An odd number of registers, so many that no tuple holds twice as much.
static bool isManyOddWords(unsigned Bits) {
  return Bits > 192 && Bits % 64 == 32;
}

/// Stock splits a G_SEXT_INREG only into pairs of words.
static bool isOddWords(unsigned Bits) { return Bits > 64 && Bits % 64 == 32; }

/// Stock would make such a G_SEXT_INREG of it.
static bool extendsSignIntoOddWords(const LegalityQuery &Query) {
  return Query.Opcode == G_SEXT &&
         isOddWords(Query.Types[0].getScalarSizeInBits()) &&
         Query.Types[1].getScalarSizeInBits() >= 64;
}

static bool extendsBitsToBytes(const LegalityQuery &Query) {
  return Query.Types[0].getScalarSizeInBits() == 8 &&
         Query.Types[1].getScalarSizeInBits() == 1;
}

static bool hasOddElements(const LegalityQuery &Query) {
  LLT Ty = Query.Types[0];
  return Ty.isVector() && !Ty.isPointerVector() &&
         !isPowerOf2_32(Ty.getScalarSizeInBits());
}

static bool isLongBitVector(const LegalityQuery &Query) {
  LLT Ty = Query.Types[0];
  return Ty.getScalarSizeInBits() < 8 && Ty.getSizeInBits() > 32;
}

static bool hasNoTupleOfPairs(const LegalityQuery &Query) {
  LLT Ty = Query.Types[0];
  return Ty.isVector() && Ty.getScalarSizeInBits() == 64 &&
         Ty.getNumElements() > 6 && !is_contained({8, 16}, Ty.getNumElements());
}

/// An access to an integer that stock cannot always cut into words and a rest.
static bool splitsBadly(const LegalityQuery &Query) {
  LLT Ty = Query.Types[0];
  unsigned Bits = Ty.getSizeInBits();
  return Ty.isScalar() && Ty == Query.MMODescrs[0].MemoryTy && isOdd(Bits) &&
         Bits != 40 && Bits != 48;
}

static bool castsOddHalves(const LegalityQuery &Query) {
  LLT From = Query.Types[1];
  return Query.Types[0].isScalar() && From.isVector() &&
         From.getElementType() == S16 && From.getNumElements() > 3 &&
         From.getNumElements() % 2;
}

using TypeChange = std::pair<unsigned, LLT>;

static TypeChange toMemorySize(const LegalityQuery &Query) {
  return {0, integerType(Query.MMODescrs[0].MemoryTy.getSizeInBits())};
}

static TypeChange toOneInteger(const LegalityQuery &Query) {
  return {0, integerType(Query.Types[0].getSizeInBits())};
}

static TypeChange toHalfSource(const LegalityQuery &Query) {
  return {1, Query.Types[1].divide(2)};
}

BurnishLegalizerInfo::BurnishLegalizerInfo() {
  LegalityPredicate OddResult = elementBits(0, isOdd);

  rulesFor({G_SEXTLOAD, G_ZEXTLOAD})
      .narrowScalarIf(rule("wide_extending_load_to_load",
                           all(scalarWiderThan(0, 32), typeIsNot(0, I64))),
                      toMemorySize)
      .alwaysLegal();

  // Stock makes pieces that it cannot load, or goes round in circles.
  rulesFor({G_LOAD, G_STORE})
      .customIf(rule("odd_wide_access_to_pieces", splitsBadly))
      .bitcastIf(rule("odd_vector_access_to_integer",
                      any<LegalityPredicate>(hasOddElements, isLongBitVector)),
                 toOneInteger)
      .alwaysLegal();

  // Stock has no rule for these, and does not always fold them away.
  rulesFor({G_SEXT, G_ZEXT})
      .customIf(
          rule("odd_extension_to_truncation",
               any(any(OddResult, elementBits(0, isManyOddWords)),
                   any<LegalityPredicate>(
                       extendsSignIntoOddWords, extendsBitsToBytes,
                       all(scalarNarrowerThan(0, 32), typeIsNot(0, I16))))))
      .alwaysLegal();

  rulesFor({G_SEXT_INREG})
      .widenScalarIf(
          rule("odd_extension_to_truncation", elementBits(0, isOddWords)),
          widenScalarOrEltToNextPow2(0))
      .alwaysLegal();

  // Stock would take the first step itself, too late for the row above.
  LegalityPredicate WideCount = rule(
      "wide_count_to_halves",
      elementBits(1, [](unsigned Bits) { return Bits > 64 && Bits != 128; }));
  rulesFor({G_CTLZ, G_CTLZ_ZERO_UNDEF, G_CTTZ, G_CTTZ_ZERO_UNDEF, G_CTPOP})
      .narrowScalarIf(rule("odd_count_to_word", OddResult),
                      changeElementTo(0, I32))
      .scalarizeIf(WideCount, 1)
      .widenScalarIf(all(sizeNotPow2(1), WideCount),
                     widenScalarOrEltToNextPow2(1))
      .narrowScalarIf(WideCount, toHalfSource)
      .alwaysLegal();

  LegalityPredicate OddReversal =
      rule("odd_reversal_to_wider_reversal",
           all(scalarOrEltWiderThan(0, 64), scalarOrEltSizeNotPow2(0)));
  rulesFor({G_BITREVERSE})
      .scalarizeIf(OddReversal, 0)
      .widenScalarIf(OddReversal, widenScalarOrEltToNextPow2(0))
      .alwaysLegal();

  // Stock would leave a piece of an odd size that it cannot extend.
  LegalityPredicate OddOperation =
      rule("odd_operation_to_wider_operation", OddResult);
  rulesFor(
      {G_AND, G_OR, G_XOR, G_SELECT, G_UADDO, G_USUBO, G_USHLSAT, G_SSHLSAT})
      .scalarizeIf(OddOperation, 0)
      .widenScalarIf(OddOperation, widenScalarOrEltToNextPow2(0))
      .alwaysLegal();

  LegalityPredicate LongVector =
      rule("long_vector_freeze_to_elements", hasNoTupleOfPairs);
  rulesFor({G_FREEZE})
      .scalarizeIf(rule("odd_vector_freeze_to_elements",
                        all<LegalityPredicate>(hasOddElements,
                                               scalarOrEltWiderThan(0, 32))),
                   0)
      .scalarizeIf(LongVector, 0)
      .alwaysLegal();
  rulesFor({G_IMPLICIT_DEF}).scalarizeIf(LongVector, 0).alwaysLegal();

  rulesFor({G_EXTRACT_VECTOR_ELT, G_INSERT_VECTOR_ELT})
      .customIf(rule("odd_element_to_unmerge",
                     [](const LegalityQuery &Query) {
                       return !isPowerOf2_32(
                           Query.Types[0].getScalarSizeInBits());
                     }))
      .alwaysLegal();

  // Stock splits only integers.
  LegalityPredicate WideConstant =
      rule("wide_constant_to_integer", [](const LegalityQuery &Query) {
        return Query.Types[0].getSizeInBits() == 128 &&
               (Query.Opcode == G_FCONSTANT || Query.Types[0].isPointer());
      });
  rulesFor({G_CONSTANT, G_FCONSTANT}).customIf(WideConstant).alwaysLegal();

  LegalityPredicate OtherExponent =
      rule("exponent_to_word", [](const LegalityQuery &Query) {
        unsigned Bits = Query.Types[1].getScalarSizeInBits();
        return Bits != 32 &&
               (Bits != 16 || Query.Types[0].getScalarSizeInBits() != 16);
      });
  rulesFor({G_FFREXP}).customIf(OtherExponent).alwaysLegal();

  // Stock would join the pairs and the words in one merge, whatever their
  // types.
  rulesFor({G_BITCAST})
      .customIf(rule("odd_halves_cast_to_padded", castsOddHalves))
      .alwaysLegal();
}

static SmallVector<Register> buildWords(MachineIRBuilder &B, Register Whole) {
  if (B.getMRI()->getType(Whole) == S32)
    return {Whole};
  return map_to_vector(B.buildUnmerge(I32, Whole)->defs(),
                       std::mem_fn(&MachineOperand::getReg));
}

static void accessInPieces(MachineIRBuilder &B, GLoadStore &Access) {
  MachineFunction &MF = B.getMF();
  auto [Value, Ty, Address, AddressTy] = Access.getFirst2RegLLTs();
  unsigned Count = Ty.getSizeInBits() / 32;
  LLT Whole = integerType(32 * Count), Padded = integerType(32 * (Count + 1));
  LLT Rest = integerType(8 * (Ty.getSizeInBytes() - 4 * Count));
  LLT Index = integerType(
      MF.getDataLayout().getIndexSizeInBits(AddressTy.getAddressSpace()));
  auto RestAddress =
      B.buildPtrAdd(AddressTy, Address, B.buildConstant(Index, 4 * Count));
  auto &WholeMemory = *MF.getMachineMemOperand(&Access.getMMO(), 0, Whole);
  auto &RestMemory =
      *MF.getMachineMemOperand(&Access.getMMO(), 4 * Count, Rest);
  if (isa<GStore>(Access)) {
    SmallVector<Register> Words =
        buildWords(B, B.buildZExt(Padded, Value).getReg(0));
    Register Last = Words.pop_back_val();
    B.buildStore(Count == 1 ? Words.front()
                            : B.buildMergeValues(Whole, Words).getReg(0),
                 Address, WholeMemory);
    B.buildStore(Last, RestAddress, RestMemory);
  } else {
    SmallVector<Register> Words =
        buildWords(B, B.buildLoad(Whole, Address, WholeMemory).getReg(0));
    Words.push_back(B.buildLoad(I32, RestAddress, RestMemory).getReg(0));
    B.buildTrunc(Value, B.buildMergeValues(Padded, Words));
  }
  Access.eraseFromParent();
}

static void widenExtension(LegalizerHelper &Helper, MachineInstr &Extension) {
  LLT Ty = std::get<0>(Extension.getFirst2LLTs());
  Helper.Observer.changingInstr(Extension);
  Helper.widenScalarDst(Extension, Ty.changeElementSize(PowerOf2Ceil(std::max(
                                       Ty.getScalarSizeInBits(), 32U))));
  Helper.Observer.changedInstr(Extension);
}

static void castExponent(LegalizerHelper &Helper, MachineInstr &Split) {
  LLT Ty = Helper.MIRBuilder.getMRI()->getType(Split.getOperand(1).getReg());
  Helper.Observer.changingInstr(Split);
  Helper.widenScalarDst(Split, Ty.changeElementType(I32), 1,
                        Ty.getScalarSizeInBits() < 32 ? G_TRUNC : G_SEXT);
  Helper.Observer.changedInstr(Split);
}

static void padCast(MachineIRBuilder &B, MachineInstr &Cast) {
  auto [Result, Ty, Vector, VectorTy] = Cast.getFirst2RegLLTs();
  auto Padded = B.buildPadVectorWithUndefElements(
      LLT::fixed_vector(VectorTy.getNumElements() + 1, I16), Vector);
  B.buildTrunc(Result,
               B.buildBitcast(integerType(Ty.getSizeInBits() + 16), Padded));
  Cast.eraseFromParent();
}

/// Fails for the halves that stock's combines put into an fp128.
static bool makeIntegerConstant(MachineIRBuilder &B, MachineInstr &Constant) {
  const MachineOperand &Value = Constant.getOperand(1);
  APInt Bits = Value.isCImm()
                   ? Value.getCImm()->getValue()
                   : Value.getFPImm()->getValueAPF().bitcastToAPInt();
  if (Bits.getBitWidth() != 128)
    return false;
  B.buildCast(Constant.getOperand(0), B.buildConstant(integerType(128), Bits));
  Constant.eraseFromParent();
  return true;
}

/// Stock's lowering crashes on the index just past the last element.
static bool lowerElementAccess(LegalizerHelper &Helper, MachineInstr &MI) {
  MachineIRBuilder &B = Helper.MIRBuilder;
  LLT Vector = B.getMRI()->getType(MI.getOperand(1).getReg());
  std::optional<APInt> Index = getIConstantVRegVal(
      MI.getOperand(MI.getNumOperands() - 1).getReg(), *B.getMRI());
  if (!Index || Index->ult(Vector.getNumElements()))
    return Helper.lowerExtractInsertVectorElt(MI) == LegalizerHelper::Legalized;
  B.buildUndef(MI.getOperand(0));
  MI.eraseFromParent();
  return true;
}

bool BurnishLegalizerInfo::legalizeCustom(LegalizerHelper &Helper,
                                          MachineInstr &MI,
                                          LostDebugLocObserver &) const {
  if (MI.getOpcode() == G_CONSTANT || MI.getOpcode() == G_FCONSTANT)
    return makeIntegerConstant(Helper.MIRBuilder, MI);
  if (isa<GExtractVectorElement, GInsertVectorElement>(MI))
    return lowerElementAccess(Helper, MI);
  if (auto *Access = dyn_cast<GLoadStore>(&MI))
    accessInPieces(Helper.MIRBuilder, *Access);
  else if (MI.getOpcode() == G_BITCAST)
    padCast(Helper.MIRBuilder, MI);
  else if (MI.getOpcode() == G_FFREXP)
    castExponent(Helper, MI);
  else
    widenExtension(Helper, MI);
  return true;
}
