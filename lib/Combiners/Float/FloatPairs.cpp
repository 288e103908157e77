// Joins two f32 operations in one packed instruction, once the operands have
// been folded and it is known which values are neighbours in a tuple.

#include "Combiners/Float/FloatPairs.h"
#include "Analysis/TupleWords.h"
#include "Core/GlobalISelPass.h"
#include "Hardware/Banks.h"
#include "Hardware/Literals.h"
#include "llvm/CodeGen/TargetInstrInfo.h"

using namespace burnish;

namespace {
/// A sum, product or fma, whatever its encoding.
struct PlainOperation {
  struct Input {
    unsigned Index;
    bool Negated = false;
  };
  MachineInstr *MI;
  unsigned Packed;
  SmallVector<Input, 3> Inputs;

  Register result() const { return MI->getOperand(0).getReg(); }
  const MachineOperand &input(unsigned I) const {
    return MI->getOperand(Inputs[I].Index);
  }
};

/// How two inputs become one, from the least to the most promising.
enum class PairForm : uint8_t { None, Repeated, Unplaced, Neighbours };

class FloatPairer {
public:
  explicit FloatPairer(MachineFunction &MF)
      : MF(MF), Words(MF), MRI(Words.MRI),
        TII(*MF.getSubtarget().getInstrInfo()) {}

  void run(MachineBasicBlock &MBB, function_ref<void(MachineInstr &)> Report);

private:
  /// How many later operations are tried as a partner.
  static constexpr unsigned MaxPartners = 16;
  /// How many users of a value are looked at.
  static constexpr unsigned MaxPairUsers = 16;

  void pairAll(MutableArrayRef<PlainOperation> Operations,
               function_ref<void(MachineInstr &)> Report);
  TupleWord wordOf(const MachineOperand &MO) const;
  bool isUnplaced(Register Reg, const MachineBasicBlock &MBB) const;
  PairForm form(const MachineOperand &Low, const MachineOperand &High) const;
  PairForm form(const PlainOperation &Low, const PlainOperation &High) const;
  bool resultsFit(Register Low, Register High) const;
  MachineInstr *place(const PlainOperation &First,
                      const PlainOperation &Second) const;
  Register widen(TupleWord Word);
  void pack(const PlainOperation &Low, const PlainOperation &High,
            MachineInstr &Before);

  MachineFunction &MF;
  TupleWords Words;
  MachineRegisterInfo &MRI;
  const TargetInstrInfo &TII;
  /// The order of the instructions between two changes of EXEC or MODE.
  DenseMap<const MachineInstr *, unsigned> Position;
  /// The pairs that hold a register in their low half, and nothing else.
  DenseMap<std::pair<Register, unsigned>, Register> Widened;
  /// The places of the registers that have been put in pairs, in this block.
  DenseMap<Register, TupleWord> Gathered;
};
} // namespace

static std::optional<PlainOperation> asPlainOperation(MachineInstr &MI) {
  PlainOperation Op{&MI, AMDGPU::V_PK_ADD_F32, {}};
  unsigned Count = 2;
  std::optional<unsigned> Subtrahend;
  switch (MI.getOpcode()) {
  case AMDGPU::V_ADD_F32_e32:
  case AMDGPU::V_ADD_F32_e64:
    break;
  case AMDGPU::V_SUB_F32_e32:
  case AMDGPU::V_SUB_F32_e64:
    Subtrahend = 1;
    break;
  case AMDGPU::V_SUBREV_F32_e32:
  case AMDGPU::V_SUBREV_F32_e64:
    Subtrahend = 0;
    break;
  case AMDGPU::V_MUL_F32_e32:
  case AMDGPU::V_MUL_F32_e64:
    Op.Packed = AMDGPU::V_PK_MUL_F32;
    break;
  case AMDGPU::V_FMA_F32_e64:
  case AMDGPU::V_FMAC_F32_e32:
  case AMDGPU::V_FMAC_F32_e64:
    Op.Packed = AMDGPU::V_PK_FMA_F32;
    Count = 3;
    break;
  default:
    return std::nullopt;
  }
  // The long form has modifiers before each input, and then clamp and omod.
  bool IsLong = MI.getNumExplicitOperands() > 1 + Count;
  if (MI.mayRaiseFPException() || !isWholeRegister(MI.getOperand(0)) ||
      (IsLong && (MI.getOperand(2 * Count + 1).getImm() ||
                  MI.getOperand(2 * Count + 2).getImm())))
    return std::nullopt;
  for (unsigned I = 0; I < Count; ++I) {
    unsigned Index = IsLong ? 2 * I + 2 : I + 1;
    int64_t Modifiers = IsLong ? MI.getOperand(Index - 1).getImm() : 0;
    const MachineOperand &MO = MI.getOperand(Index);
    if (Modifiers & ~int64_t(NegateLow) ||
        !(MO.isImm() ||
          (MO.isReg() && MO.getReg().isVirtual() && !MO.isUndef())))
      return std::nullopt;
    Op.Inputs.push_back({Index, (Modifiers != 0) != (Subtrahend == I)});
  }
  return Op;
}

TupleWord FloatPairer::wordOf(const MachineOperand &MO) const {
  TupleWord Word = Words.origin(MO);
  // A packed instruction cannot read AGPRs.
  if (isInBank(MF, Word.Reg, AMDGPU::AGPRRegBankID))
    Word = Words.wordOf(MO);
  return Gathered.lookup_or(Word.Reg, Word);
}

static bool placesItsInputs(const MachineInstr &MI) {
  return MI.isPHI() || MI.isCopyLike() || MI.isRegSequence() ||
         MI.isInsertSubreg();
}

/// Whether the allocator may still give \p Reg any VGPR.
bool FloatPairer::isUnplaced(Register Reg, const MachineBasicBlock &MBB) const {
  const MachineInstr *Def = MRI.getUniqueVRegDef(Reg);
  return Def && Def->getParent() == &MBB && Words.count(Reg) == 1 &&
         Words.isVector(Reg) && !placesItsInputs(*Def) &&
         !Def->getOperand(0).isTied() && !Def->isMoveImmediate() &&
         MRI.hasAtMostUserInstrs(Reg, MaxPairUsers) &&
         none_of(MRI.use_nodbg_instructions(Reg), [&](const MachineInstr &MI) {
           return placesItsInputs(MI) || MI.getParent() != &MBB;
         });
}

PairForm FloatPairer::form(const MachineOperand &Low,
                           const MachineOperand &High) const {
  if (Low.isImm() || High.isImm())
    return Low.isIdenticalTo(High) &&
                   isInlineConstant(Low.getImm(), 32, MF.getSubtarget())
               ? PairForm::Repeated
               : PairForm::None;
  TupleWord A = wordOf(Low), B = wordOf(High);
  if (A == B)
    return PairForm::Repeated;
  if (A.Reg == B.Reg && A.Index / 2 == B.Index / 2)
    return PairForm::Neighbours;
  const MachineBasicBlock &MBB = *Low.getParent()->getParent();
  return isUnplaced(A.Reg, MBB) && isUnplaced(B.Reg, MBB) ? PairForm::Unplaced
                                                          : PairForm::None;
}

PairForm FloatPairer::form(const PlainOperation &Low,
                           const PlainOperation &High) const {
  if (Low.Packed != High.Packed || !resultsFit(Low.result(), High.result()))
    return PairForm::None;
  PairForm Best = PairForm::None;
  // A register can be put in only one pair.
  SmallDenseMap<Register, Register> Partners;
  for (unsigned I = 0; I < Low.Inputs.size(); ++I) {
    PairForm Form = form(Low.input(I), High.input(I));
    if (Form == PairForm::None)
      return Form;
    if (Low.input(I).isReg()) {
      Register A = wordOf(Low.input(I)).Reg, B = wordOf(High.input(I)).Reg;
      if (Partners.try_emplace(A, B).first->second != B ||
          Partners.try_emplace(B, A).first->second != A)
        return PairForm::None;
    }
    Best = std::max(Best, Form);
  }
  return Best;
}

/// Whether the users of two results can take them as the halves of a pair.
bool FloatPairer::resultsFit(Register Low, Register High) const {
  auto Fits = [&](Register Reg, Register Other, int Step) {
    return MRI.hasAtMostUserInstrs(Reg, MaxPairUsers) &&
           all_of(MRI.use_nodbg_operands(Reg), [&](const MachineOperand &Use) {
             const MachineInstr &User = *Use.getParent();
             if (!User.isRegSequence())
               return !placesItsInputs(User);
             unsigned Index =
                 Words.TRI.getSubRegIdxOffset(
                     User.getOperand(Use.getOperandNo() + 1).getImm()) /
                 32;
             return Index % 2 == (Step < 0) &&
                    Words.origin(User.getOperand(0), Index + Step).Reg == Other;
           });
  };
  return Fits(Low, High, 1) && Fits(High, Low, -1);
}

/// The one of the two at which both can be computed, or null.
MachineInstr *FloatPairer::place(const PlainOperation &First,
                                 const PlainOperation &Second) const {
  unsigned Early = Position.lookup(First.MI), Late = Position.lookup(Second.MI);
  // An input may be read from a pair that was gathered further on.
  auto HasInputsAt = [&](unsigned Place) {
    auto IsReady = [&](Register Reg) {
      return Position.lookup(MRI.getVRegDef(Reg)) < Place;
    };
    return all_of(Second.MI->explicit_uses(), [&](const MachineOperand &MO) {
      return !MO.isReg() || (IsReady(MO.getReg()) && IsReady(wordOf(MO).Reg));
    });
  };
  if (none_of(MRI.use_nodbg_instructions(First.result()),
              [&](const MachineInstr &User) {
                return Position.lookup_or(&User, Late + 1) <= Late;
              }))
    return HasInputsAt(Late) ? Second.MI : nullptr;
  return HasInputsAt(Early) ? First.MI : nullptr;
}

static Register createPairLike(MachineFunction &MF, Register Half) {
  return MF.getRegInfo().createVirtualRegister(
      MF.getSubtarget().getRegisterInfo()->getRegClass(
          isScalar(MF, Half) ? AMDGPU::SGPR_64RegClassID
                             : AMDGPU::VReg_64_Align2RegClassID));
}

void FloatPairer::pack(const PlainOperation &Low, const PlainOperation &High,
                       MachineInstr &Before) {
  MachineBasicBlock &MBB = *Before.getParent();
  unsigned Here = Position.lookup(&Before);
  auto Build = [&](unsigned Opcode, Register Result) {
    MachineInstrBuilder MI =
        BuildMI(MBB, Before, Before.getDebugLoc(), TII.get(Opcode), Result);
    Position[MI] = Here;
    return MI;
  };
  SmallVector<MachineOperand, 6> Operands;
  for (unsigned I = 0; I < Low.Inputs.size(); ++I) {
    unsigned Modifiers = (Low.Inputs[I].Negated ? NegateLow : 0) |
                         (High.Inputs[I].Negated ? NegateHigh : 0);
    MachineOperand Source = MachineOperand::CreateImm(0);
    if (Low.input(I).isImm()) {
      Source.setImm(Low.input(I).getImm());
    } else {
      TupleWord A = wordOf(Low.input(I)), B = wordOf(High.input(I));
      MRI.clearKillFlags(A.Reg);
      MRI.clearKillFlags(B.Reg);
      if (A.Reg != B.Reg) {
        Register Pair = createPairLike(MF, A.Reg);
        Build(TargetOpcode::REG_SEQUENCE, Pair)
            .addReg(A.Reg)
            .addImm(AMDGPU::sub0)
            .addReg(B.Reg)
            .addImm(AMDGPU::sub1);
        A = Gathered[A.Reg] = {Pair, 0};
        B = Gathered[B.Reg] = {Pair, 1};
      } else if ((A.Index | 1) >= Words.count(A.Reg)) {
        A = B = {widen(A), 0};
      }
      Source = MachineOperand::CreateReg(A.Reg, /*isDef=*/false);
      if (Words.count(A.Reg) > 2)
        Source.setSubReg(Words.subRegister(A.Index & ~1U, 2));
      Modifiers |=
          (A.Index % 2 ? LowReadsHigh : 0) | (B.Index % 2 ? HighReadsHigh : 0);
    }
    Operands.append({MachineOperand::CreateImm(Modifiers), Source});
  }
  Register Result = createPairLike(MF, Low.result());
  MachineInstrBuilder Packed = Build(Low.Packed, Result);
  Packed.add(Operands).setMIFlags(Low.MI->getFlags() & High.MI->getFlags());
  // Clamp, and four fields that the modifiers stand for.
  for (unsigned I = 1 + Operands.size(); I < Packed->getDesc().NumOperands; ++I)
    Packed.addImm(0);
  Build(TargetOpcode::COPY, Low.result()).addReg(Result, {}, AMDGPU::sub0);
  Build(TargetOpcode::COPY, High.result()).addReg(Result, {}, AMDGPU::sub1);
  for (const PlainOperation *Op : {&Low, &High}) {
    if (Op->MI != &Before)
      MRI.markUsesInDebugValueAsUndef(Op->result());
    Position.erase(Op->MI);
  }
  Low.MI->eraseFromParent();
  High.MI->eraseFromParent();
}

/// A pair with \p Word in its low half. It is built beside the definition, so
/// that a loop does not repeat it.
Register FloatPairer::widen(TupleWord Word) {
  Register &Pair = Widened[{Word.Reg, Word.Index}];
  if (Pair)
    return Pair;
  MachineInstr &Def = *MRI.getVRegDef(Word.Reg);
  MachineBasicBlock &MBB = *Def.getParent();
  Pair = createPairLike(MF, Word.Reg);
  Position[BuildMI(MBB, MBB.SkipPHIsAndLabels(std::next(Def.getIterator())),
                   DebugLoc(), TII.get(TargetOpcode::REG_SEQUENCE), Pair)
               .addReg(Word.Reg, {},
                       Words.count(Word.Reg) > 1
                           ? Words.subRegister(Word.Index, 1)
                           : 0)
               .addImm(AMDGPU::sub0)] = Position.lookup(&Def);
  return Pair;
}

void FloatPairer::pairAll(MutableArrayRef<PlainOperation> Operations,
                          function_ref<void(MachineInstr &)> Report) {
  for (auto [Index, First] : enumerate(Operations)) {
    if (!First.MI)
      continue;
    PlainOperation *Partner = nullptr;
    PairForm Best = PairForm::Repeated;
    bool IsLow = true;
    for (PlainOperation &Second :
         Operations.drop_front(Index + 1).take_front(MaxPartners)) {
      if (!Second.MI)
        continue;
      for (bool InOrder : {true, false})
        if (PairForm Form = InOrder ? form(First, Second) : form(Second, First);
            Form > Best && place(First, Second)) {
          Best = Form;
          Partner = &Second;
          IsLow = InOrder;
        }
    }
    if (!Partner)
      continue;
    Report(*First.MI);
    pack(IsLow ? First : *Partner, IsLow ? *Partner : First,
         *place(First, *Partner));
    First.MI = Partner->MI = nullptr;
  }
}

void FloatPairer::run(MachineBasicBlock &MBB,
                      function_ref<void(MachineInstr &)> Report) {
  SmallVector<PlainOperation> Operations;
  auto Finish = [&] {
    pairAll(Operations, Report);
    Operations.clear();
    Position.clear();
    Gathered.clear();
  };
  for (MachineInstr &MI : MBB) {
    if (MI.isDebugInstr() || MI.isPHI())
      continue;
    if (MI.isCall() || MI.isInlineAsm() ||
        MI.getOpcode() == AMDGPU::SCHED_BARRIER ||
        MI.modifiesRegister(AMDGPU::EXEC, &Words.TRI) ||
        MI.modifiesRegister(AMDGPU::MODE, &Words.TRI)) {
      Finish();
      continue;
    }
    unsigned Next = Position.size() + 1;
    Position[&MI] = Next;
    if (std::optional<PlainOperation> Op = asPlainOperation(MI))
      Operations.push_back(*Op);
  }
  Finish();
}

namespace {
class FloatPairs : public GlobalISelPass {
public:
  static inline char ID = 0;
  FloatPairs() : GlobalISelPass(ID) {}

private:
  bool run(MachineFunction &MF) override {
    RuleControl Rules(MF);
    // gfx1250 reads only one half of a pair of SGPRs, and has dual issue.
    if (!MF.getSubtarget().hasFeature(AMDGPU::FeaturePackedFp32Ops) ||
        !MF.getSubtarget().hasFeature(AMDGPU::FeatureGfx90aInsts) ||
        !MF.getProperties().hasSelected() || !MF.getRegInfo().isSSA())
      return false;
    // What these read is computed in more lanes than its neighbours are.
    for (const MachineBasicBlock &MBB : MF)
      for (const MachineInstr &MI : MBB)
        if (is_contained({AMDGPU::STRICT_WWM, AMDGPU::STRICT_WQM, AMDGPU::WQM,
                          AMDGPU::SOFT_WQM},
                         MI.getOpcode()))
          return false;
    bool Changed = unpackHalfRead(MF, Rules);
    if (!Rules.isEnabled("float_operations_to_packed"))
      return Changed;
    FloatPairer Pairer(MF);
    for (MachineBasicBlock &MBB : MF)
      Pairer.run(MBB, [&](MachineInstr &MI) {
        Changed |= Rules.fires("float_operations_to_packed", MI);
      });
    return Changed;
  }
};
} // namespace

static const RegisterPass<FloatPairs> RegisterFloatPairs("burnish-float-pairs",
                                                         "Burnish float pairs");
