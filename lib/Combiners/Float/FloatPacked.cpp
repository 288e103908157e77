#include "Combiners/Float/FloatPacked.h"
#include "Analysis/FloatFacts.h"
#include "Analysis/SelectedConstants.h"
#include "Core/SelectedValues.h"
#include "Hardware/Literals.h"
#include "llvm/CodeGen/TargetInstrInfo.h"

using namespace burnish;

bool burnish::isCheaperPacked(CombineContext &C,
                              const MachineInstr &Difference) {
  LLT Ty = C.type(Difference.getOperand(0));
  auto IsFusible = [&](const MachineOperand &Input) {
    return Difference.getFlag(MachineInstr::FmContract) &&
           C.def(Input, TargetOpcode::G_FMUL);
  };
  return Ty.isVector() && Ty.getElementType() == S32 &&
         none_of(Difference.all_uses(), IsFusible);
}

/// The bits of an input's modifiers that make a lane read the high half.
enum : uint8_t { LowLaneReadsHigh = 4, HighLaneReadsHigh = 8 };

/// Follows a word back through copies and sequences. A scalar that is copied
/// in another block may have changed since, as other lanes went round a loop.
static RegisterWord findOrigin(CombineContext &C, RegisterWord Word,
                               const MachineBasicBlock &Here) {
  for (unsigned Depth = 0; Depth < SelectedConstants::MaxDepth; ++Depth) {
    const MachineInstr *Def = C.MRI.getUniqueVRegDef(Word.Reg);
    const MachineOperand *From = nullptr;
    unsigned Index = Word.Index;
    if (Def && Def->isCopy() && Def->getNumOperands() == 2)
      From = &Def->getOperand(1);
    else if (Def && Def->isRegSequence())
      for (unsigned I = 1; I < Def->getNumOperands(); I += 2) {
        unsigned Part = Def->getOperand(I + 1).getImm();
        unsigned First = C.TRI.getSubRegIdxOffset(Part) / 32;
        if (Word.Index - First < C.TRI.getSubRegIdxSize(Part) / 32) {
          From = &Def->getOperand(I);
          Index = Word.Index - First;
        }
      }
    if (!From || !From->getReg().isVirtual() ||
        constantsOf(C).size(*From) < 32 ||
        !(C.inSGPR(*From) ? C.inSGPR(Word.Reg) || Def->getParent() == &Here
                          : C.inVGPR(*From)))
      break;
    if (From->getSubReg())
      Index += C.TRI.getSubRegIdxOffset(From->getSubReg()) / 32;
    Word = {From->getReg(), Index};
  }
  return Word;
}

bool burnish::matchGatheredPair(CombineContext &C, MachineInstr &Packed,
                                GatheredPair &Pair) {
  for (MachineOperand &Input : Packed.explicit_uses()) {
    if (!isWholeRegister(Input) ||
        (Packed.getOperand(Input.getOperandNo() - 1).getImm() &
         (LowLaneReadsHigh | HighLaneReadsHigh)) != HighLaneReadsHigh)
      continue;
    Pair = {&Input, findOrigin(C, {Input.getReg(), 0}, *Packed.getParent()),
            findOrigin(C, {Input.getReg(), 1}, *Packed.getParent())};
    std::optional<uint64_t> Value = constantsOf(C).value(Input);
    if (Value ? Lo_32(*Value) == Hi_32(*Value)
              : Pair.Low.Reg == Pair.High.Reg &&
                    Pair.Low.Index / 2 == Pair.High.Index / 2 &&
                    Pair.Low.Index >= Pair.High.Index)
      return true;
  }
  return false;
}

/// The aligned pair of registers that holds \p Word.
static Register buildPairAround(CombineContext &C, RegisterWord Word,
                                const TargetRegisterClass *VectorPairs) {
  bool Scalar = C.inSGPR(Word.Reg);
  const TargetRegisterClass *Pairs =
      Scalar ? C.TRI.getRegClass(AMDGPU::SGPR_64RegClassID) : VectorPairs;
  unsigned First = Word.Index & ~1U, Words = C.size(Word.Reg) / 32;
  auto Part = [&](unsigned Size) {
    return Words * 32 == Size ? 0 : findSubRegister(C, First, Size);
  };
  C.MRI.clearKillFlags(Word.Reg);
  if (First + 2 <= Words)
    return C.B.buildInstr(TargetOpcode::COPY, {Pairs}, {})
        .addReg(Word.Reg, {}, Part(64))
        .getReg(0);
  Register Unread =
      C.B.buildInstr(TargetOpcode::IMPLICIT_DEF,
                     {C.TRI.getRegClass(Scalar ? AMDGPU::SGPR_32RegClassID
                                               : AMDGPU::VGPR_32RegClassID)},
                     {})
          .getReg(0);
  return C.B.buildInstr(TargetOpcode::REG_SEQUENCE, {Pairs}, {})
      .addReg(Word.Reg, {}, Part(32))
      .addImm(AMDGPU::sub0)
      .addUse(Unread)
      .addImm(AMDGPU::sub1)
      .getReg(0);
}

void burnish::selectHalves(CombineContext &C, const GatheredPair &Pair) {
  MachineOperand &Input = *Pair.Input;
  MachineInstr &Packed = *Input.getParent();
  MachineOperand &Modifiers = Packed.getOperand(Input.getOperandNo() - 1);
  const TargetRegisterClass *VectorPairs =
      C.MRI.getRegClass(Packed.getOperand(0).getReg());
  std::optional<uint32_t> Splat = constantsOf(C).value(Input);
  int64_t Selection = 0;
  C.Observer.changingInstr(Packed);
  if (Splat && isInlineConstant(*Splat, 32, C.ST)) {
    Input.ChangeToImmediate(static_cast<int32_t>(*Splat));
  } else {
    RegisterWord Word = Pair.Low;
    if (Splat)
      Word = {C.buildSelected(AMDGPU::S_MOV_B32, LLT(),
                              {SignExtend64<32>(*Splat)})};
    else
      Selection = (Pair.Low.Index % 2 ? LowLaneReadsHigh : 0) |
                  (Pair.High.Index % 2 ? HighLaneReadsHigh : 0);
    Register Both = buildPairAround(C, Word, VectorPairs);
    bool BusIsFree = none_of(Packed.explicit_uses(), [&](MachineOperand &MO) {
      return MO.isReg() && &MO != &Input && C.inSGPR(MO);
    });
    if (C.inSGPR(Both) && !BusIsFree)
      Both = C.B.buildCopy(VectorPairs, Both).getReg(0);
    Input.setReg(Both);
  }
  Modifiers.setImm((Modifiers.getImm() & ~HighLaneReadsHigh) | Selection);
  C.Observer.changedInstr(Packed);
}

bool burnish::matchHalvesOfWord(CombineContext &C, VReg Pair,
                                HalvesOfWord &Halves) {
  FieldTracer Tracer(C, Pair);
  std::optional<Field> Low = Tracer.step({Pair, 0, 16});
  std::optional<Field> High = Tracer.step({Pair, 16, 16});
  std::optional<HalvesOfWord> Found =
      Low && High ? Tracer.findCommonWord(*Low, *High) : std::nullopt;
  if (Found)
    Halves = *Found;
  return Found && C.inVGPR(Halves.Word);
}

bool burnish::matchPackedReaders(CombineContext &C, VReg Pair, Readers &Found) {
  using namespace AMDGPU;
  auto IsPacked = [](const MachineOperand *Use) {
    const MachineInstr &MI = *Use->getParent();
    return is_contained({V_PK_ADD_F16, V_PK_MUL_F16, V_PK_FMA_F16, V_PK_MIN_F16,
                         V_PK_MAX_F16, V_PK_ADD_U16, V_PK_ADD_I16, V_PK_SUB_U16,
                         V_PK_SUB_I16, V_PK_MUL_LO_U16, V_PK_MAD_U16,
                         V_PK_MIN_U16, V_PK_MIN_I16, V_PK_MAX_U16, V_PK_MAX_I16,
                         V_PK_LSHLREV_B16, V_PK_LSHRREV_B16, V_PK_ASHRREV_I16},
                        MI.getOpcode()) &&
           !Use->getSubReg();
  };
  return collectReaders(C, Pair, Found) && !Found.empty() &&
         all_of(Found, IsPacked);
}

void burnish::readHalves(CombineContext &C, const Readers &Found,
                         const HalvesOfWord &Halves) {
  for (MachineOperand *Use : Found) {
    MachineOperand &Modifiers =
        Use->getParent()->getOperand(Use->getOperandNo() - 1);
    int64_t Old = Modifiers.getImm();
    int64_t New = Old & ~(LowLaneReadsHigh | HighLaneReadsHigh);
    for (int64_t Lane : {LowLaneReadsHigh, HighLaneReadsHigh})
      if (Old & Lane ? Halves.High : Halves.Low)
        New |= Lane;
    Modifiers.setImm(New);
    C.setOperand(*Use, Halves.Word);
  }
}

bool burnish::repeatsShortRegister(CombineContext &C,
                                   const MachineInstr &Sequence) {
  if (Sequence.getNumOperands() != 5 || !C.inVGPR(Sequence.getOperand(0)))
    return false;
  const MachineOperand &Low = Sequence.getOperand(1);
  const MachineOperand &High = Sequence.getOperand(3);
  return Sequence.getOperand(2).getImm() == AMDGPU::lo16 &&
         Sequence.getOperand(4).getImm() == AMDGPU::hi16 &&
         isWholeRegister(Low) && isWholeRegister(High) &&
         C.source(Low) == C.source(High);
}

void burnish::dropHighHalf(CombineContext &C, MachineInstr &Sequence,
                           const Readers &Found) {
  Register Unread =
      C.B.buildInstr(TargetOpcode::IMPLICIT_DEF, {halfClass(C)}, {}).getReg(0);
  C.redirect(Sequence.getOperand(3), Unread);
  readHalves(C, Found, {Sequence.getOperand(0).getReg(), 0, 0});
}

/// Whether \p Half is canonical for a reason that stock does not see.
static bool isUnseenCanonical(CombineContext &C, VReg Half) {
  using namespace TargetOpcode;
  const MachineInstr &Def = *C.def(Half);
  // These may be integers, whose bits no mode must change.
  if (isa<GSelect>(Def))
    return all_of(drop_begin(Def.uses()), [&](const MachineOperand &Arm) {
      std::optional<APFloat> K = floatConstant(Arm, C.MRI);
      return K && (K->isNormal() || K->isZero());
    });
  return is_contained({G_FEXP2, G_FLDEXP, G_SITOFP, G_UITOFP}, Def.getOpcode());
}

bool burnish::isCheaperAsPack(CombineContext &C, VReg Low, VReg High) {
  return !C.has(AMDGPU::FeatureVop3Literal) &&
         C.source(Low) != C.source(High) &&
         all_of(ArrayRef{Low, High}, [&](VReg Half) {
           return C.inVGPR(Half) && isUnseenCanonical(C, Half) &&
                  isCanonical(Half, C.MF);
         });
}

Register burnish::buildFloatPack(CombineContext &C, VReg Low, VReg High) {
  constexpr int64_t None = 0;
  return C.buildSelected(
      AMDGPU::V_PACK_B32_F16_e64, LLT::fixed_vector(2, I16),
      {None, Register(Low), None, Register(High), None, None});
}

bool burnish::readsLoneLane(CombineContext &C, const MachineInstr &Extract) {
  using namespace TargetOpcode;
  VReg Vector = Extract.getOperand(1);
  const MachineInstr *Operation = C.privateDef(Vector, Extract);
  return Operation &&
         C.constantBelow(Extract.getOperand(2),
                         C.type(Vector).getNumElements()) &&
         is_contained({G_FADD, G_FSUB, G_FMUL, G_FMA, G_FMINNUM, G_FMAXNUM,
                       G_FCANONICALIZE, G_FNEG, G_FABS},
                      Operation->getOpcode());
}

Register burnish::buildOnLane(CombineContext &C, const MachineInstr &Operation,
                              VReg Index) {
  LLT Half = floatType(16);
  SmallVector<SrcOp, 3> Inputs;
  for (const MachineOperand &Input : Operation.uses())
    Inputs.emplace_back(
        C.B.buildExtractVectorElement(Half, Input.getReg(), Register(Index)));
  return C.B
      .buildInstr(Operation.getOpcode(), {Half}, Inputs, Operation.getFlags())
      .getReg(0);
}
