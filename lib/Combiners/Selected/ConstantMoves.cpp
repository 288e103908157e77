#include "Combiners/Selected/ConstantMoves.h"
#include "Analysis/TupleWords.h"
#include "Core/ConstantBus.h"
#include "Core/SelectedValues.h"

using namespace burnish;

/// How many instructions before a store another may be that shares its 0.
static constexpr unsigned MaxZeroDistance = 8;

/// Whether one move of \p Pair might be folded wrongly into a packed reader.
static bool mustStayInHalves(CombineContext &C, const MachineOperand &Pair) {
  auto IsPacked = [](const MachineOperand *Use) {
    return is_contained(
        {AMDGPU::V_PK_ADD_F32, AMDGPU::V_PK_MUL_F32, AMDGPU::V_PK_FMA_F32},
        Use->getParent()->getOpcode());
  };
  Readers Found;
  return (hasInlineLowHalf(C, Pair) || C.has(AMDGPU::Feature64BitLiterals)) &&
         (!collectReaders(C, Pair, Found) || any_of(Found, IsPacked));
}

bool burnish::isCheaperAsOneConstant(CombineContext &C,
                                     const MachineOperand &Pair) {
  std::optional<uint64_t> Value = constantsOf(C).value(Pair);
  if (!Value || C.size(Pair) != 64 || !C.inSGPR(Pair) ||
      mustStayInHalves(C, Pair))
    return false;
  // Packed instructions read a pair of equal inline constants for free.
  if (Lo_32(*Value) == Hi_32(*Value) && isInlineConstant(*Value, 32, C.ST))
    return isInlineConstant(*Value, 64, C.ST);
  return fitsScalarMove(*Value, C.ST) || findRecipe(*Value, C.ST);
}

bool burnish::matchRecipe(CombineContext &C, VReg Dst,
                          const MachineOperand &Value, ConstantRecipe &Recipe) {
  if (!Dst.isVirtual() || !Value.isImm() ||
      fitsScalarMove(Value.getImm(), C.ST))
    return false;
  std::optional<ConstantRecipe> Found = findRecipe(Value.getImm(), C.ST);
  // Later passes fold a move into its readers, and would not see a recipe.
  auto NeedsPair = [&](const MachineOperand &Use) {
    const MachineInstr &Reader = *Use.getParent();
    return !Use.getSubReg() && !Reader.isCopy() && !Reader.isRegSequence() &&
           !(Reader.isPHI() && C.inVGPR(Reader.getOperand(0))) &&
           !acceptsLiteral(C, Use, Value.getImm());
  };
  if (!Found || !C.MRI.hasAtMostUserInstrs(Dst, MaxReaders) ||
      !all_of(C.MRI.use_nodbg_operands(Dst), NeedsPair))
    return false;
  Recipe = *Found;
  return true;
}

Register burnish::buildRecipe(CombineContext &C, const ConstantRecipe &Recipe) {
  SmallVector<SrcOp, 2> Operands(Recipe.Immediates.begin(),
                                 Recipe.Immediates.end());
  return C.buildSelected(Recipe.Opcode, LLT(), Operands);
}

static unsigned countConstantWords(CombineContext &C,
                                   const MachineOperand &MO) {
  return count_if(seq(constantsOf(C).size(MO) / 32), [&](unsigned Index) {
    return constantsOf(C).word(MO, Index).has_value();
  });
}

static bool copiesScalarTuple(CombineContext &C, const MachineOperand &Dst,
                              const MachineOperand &Src) {
  return isWholeRegister(Dst) && isWholeRegister(Src) && C.size(Dst) >= 64 &&
         C.size(Dst) == C.size(Src) && C.inVGPR(Dst) && C.inSGPR(Src);
}

bool burnish::isCheaperWordByWord(CombineContext &C, const MachineOperand &Dst,
                                  const MachineOperand &Src) {
  if (!copiesScalarTuple(C, Dst, Src))
    return false;
  unsigned Words = C.size(Dst) / 32, Constants = countConstantWords(C, Src);
  // Stock folds the copy of a single move, and its readers' literals with it.
  if (Words == 2 && Constants == 2)
    return !C.def(Src)->isMoveImmediate() && !mustStayInHalves(C, Src) &&
           (constantsOf(C).word(Src, 0) != constantsOf(C).word(Src, 1) ||
            (needsVGPRs(C, Dst) && !isInline(C, Src)));
  // Where v_mov_b64 copies two words at once, mixed pairs are as well left.
  return Constants == Words || (Constants && !fitsVectorMove(0, C.ST));
}

bool burnish::isCopiedSequence(CombineContext &C, const MachineOperand &Dst,
                               const MachineOperand &Src) {
  const MachineInstr &Copy = *Dst.getParent();
  // From gfx90a one move copies two neighbours.
  if (!copiesScalarTuple(C, Dst, Src) || !isWholeCopy(Copy, C.MRI) ||
      C.has(AMDGPU::FeatureGfx90aInsts) || C.has(AMDGPU::FeatureGfx1250Insts))
    return false;
  const MachineInstr *Def = C.privateDef(Src, Copy);
  return Def && Def->isRegSequence() && !constantsOf(C).value(Src) &&
         needsVGPRs(C, Dst);
}

bool burnish::sharesZeroWithReader(CombineContext &C, const MachineOperand &Dst,
                                   const MachineOperand &Src) {
  if (!copiesScalarTuple(C, Dst, Src))
    return false;
  std::optional<uint64_t> Value = constantsOf(C).value(Src);
  if (!Value || (Lo_32(*Value) && Hi_32(*Value)) ||
      fitsVectorMove(*Value, C.ST) || !needsVGPRs(C, Dst))
    return false;
  auto IsZero = [&](const MachineOperand &Use) {
    return isWholeRegister(Use) && C.inVGPR(Use) && C.immediate(Use) == 0;
  };
  auto FollowsZeroStore = [&](const MachineInstr &Reader) {
    unsigned Left = MaxZeroDistance;
    for (const MachineInstr &MI : instructionsWithoutDebug(
             Reader.getReverseIterator(), Reader.getParent()->instr_rend())) {
      if (MI.isCall() || !Left--)
        break;
      if (MI.mayStore() && any_of(MI.all_uses(), IsZero))
        return true;
    }
    return false;
  };
  return any_of(C.MRI.use_nodbg_instructions(Dst.getReg()),
                [&](const MachineInstr &Reader) {
                  return Reader.mayStore() && FollowsZeroStore(Reader);
                });
}

/// Copies a word of the scalars \p Src from where it was made.
static Register copyScalarWord(CombineContext &C, const MachineOperand &Src,
                               unsigned Index) {
  TupleWords &Tuples = C.analysis<TupleWords>();
  TupleWord Word = Tuples.scalarOrigin(Src, Index);
  return C.B
      .buildInstr(TargetOpcode::COPY,
                  {C.TRI.getRegClass(AMDGPU::VGPR_32RegClassID)}, {})
      .addReg(Word.Reg, {},
              Tuples.count(Word.Reg) > 1 ? Tuples.subRegister(Word.Index, 1)
                                         : 0)
      .getReg(0);
}

Register burnish::buildInVGPRs(CombineContext &C, VReg Model,
                               const MachineOperand &Src) {
  if (std::optional<uint64_t> Value = constantsOf(C).value(Src))
    return buildConstantLike(C, Model, *Value);
  return buildWordByWord(C, Model, Src);
}

Register burnish::buildWordByWord(CombineContext &C, VReg Model,
                                  const MachineOperand &Src) {
  unsigned Words = C.size(Model) / 32;
  SmallVector<std::pair<Register, unsigned>> Parts;
  for (unsigned Index = 0; Index < Words;) {
    std::optional<uint32_t> Low = constantsOf(C).word(Src, Index);
    std::optional<uint32_t> High = constantsOf(C).word(Src, Index + 1);
    uint64_t Value = Make_64(High.value_or(0), Low.value_or(0));
    bool Pair = Low && High && Index % 2 == 0 && fitsVectorMove(Value, C.ST);
    unsigned Size = Pair ? 64 : 32, Part = findSubRegister(C, Index, Size);
    Register Reg = Low ? buildMove(C, /*Scalar=*/false, Size, Value)
                       : copyScalarWord(C, Src, Index);
    Parts.emplace_back(Reg, Part);
    Index += Size / 32;
  }
  MachineInstrBuilder Sequence = C.B.buildInstr(TargetOpcode::REG_SEQUENCE)
                                     .addDef(C.MRI.cloneVirtualRegister(Model));
  for (auto [Reg, Part] : Parts)
    Sequence.addUse(Reg).addImm(Part);
  return Sequence.getReg(0);
}

static bool isScalarConstant(CombineContext &C, const MachineOperand &MO) {
  return isWholeRegister(MO) && C.size(MO) >= 32 && C.inSGPR(MO) &&
         countConstantWords(C, MO) == C.size(MO) / 32;
}

bool burnish::hasScalarConstantInput(CombineContext &C,
                                     const MachineInstr &Phi) {
  return C.inVGPR(Phi.getOperand(0)) && C.size(Phi.getOperand(0)) >= 32 &&
         any_of(Phi.all_uses(), [&](const MachineOperand &Input) {
           return isScalarConstant(C, Input);
         });
}

void burnish::moveConstantInputsToVGPRs(CombineContext &C, MachineInstr &Phi) {
  for (MachineOperand &Input : Phi.all_uses())
    if (isScalarConstant(C, Input)) {
      MachineBasicBlock &From = incomingBlock(Input);
      C.B.setInsertPt(From, From.getFirstTerminator());
      Register Vector = buildInVGPRs(C, Phi.getOperand(0), Input);
      C.Observer.changingInstr(Phi);
      Input.setReg(Vector);
      C.Observer.changedInstr(Phi);
    }
}

static bool isTrivialHalf(uint32_t Half) {
  return Half == 0 || Half == UINT32_MAX;
}

/// A mask beside a right shift is better left whole, to become an extract.
static bool isFieldMask(CombineContext &C, const MachineInstr &Logic) {
  auto IsRightShift = [](const MachineInstr &MI) {
    return MI.getOpcode() == TargetOpcode::G_LSHR ||
           MI.getOpcode() == TargetOpcode::G_ASHR;
  };
  return Logic.getOpcode() == TargetOpcode::G_AND &&
         (IsRightShift(*C.def(Logic.getOperand(1))) ||
          all_of(C.MRI.use_nodbg_instructions(Logic.getOperand(0).getReg()),
                 IsRightShift));
}

bool burnish::isCheaperInHalves(CombineContext &C, VReg Dst, VReg Constant) {
  std::optional<APInt> Found = C.constant(Constant);
  if (!Found || !C.inSGPR(Dst) ||
      (Found->isShiftedMask() && isFieldMask(C, *C.def(Dst))))
    return false;
  uint64_t Value = Found->getZExtValue();
  return !fitsScalarMove(Value, C.ST) &&
         (isTrivialHalf(Lo_32(Value)) || isTrivialHalf(Hi_32(Value)));
}

Register burnish::buildLogicInHalves(CombineContext &C,
                                     const MachineInstr &Logic) {
  unsigned Opcode = Logic.getOpcode();
  MachineInstrBuilder Halves = C.B.buildUnmerge(I32, Logic.getOperand(1));
  APInt Value = C.constant(Logic.getOperand(2)).value_or(APInt());
  auto BuildHalf = [&](unsigned Index) -> Register {
    APInt Half = Value.extractBits(32, 32 * Index);
    if (Opcode == TargetOpcode::G_AND ? Half.isAllOnes() : Half.isZero())
      return Halves.getReg(Index);
    Register Constant = C.B.buildConstant(I32, Half).getReg(0);
    if (Opcode != TargetOpcode::G_XOR && isTrivialHalf(Half.getZExtValue()))
      return Constant;
    return C.B.buildInstr(Opcode, {I32}, {Halves.getReg(Index), Constant})
        .getReg(0);
  };
  return C.B.buildMergeValues(I64, {BuildHalf(0), BuildHalf(1)}).getReg(0);
}
