#include "Repairs/Machine/CopyRepairs.h"
#include "Core/SelectedValues.h"
#include "llvm/CodeGen/MachineCycleAnalysis.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

/// Whether si-fold-operands may replace the result of \p MI by its inputs.
static bool onlyMovesBits(const MachineInstr &MI) {
  // It never folds a reader of EXEC into another block. A second such operand
  // marks the moves that this file has made for that purpose.
  if (is_contained({AMDGPU::V_MOV_B32_e32, AMDGPU::V_MOV_B64_PSEUDO},
                   MI.getOpcode()))
    return MI.getNumImplicitOperands() == 1;
  return MI.isCopy() || MI.isRegSequence() || MI.isInsertSubreg();
}

/// opt-phis removes a phi whose inputs are one value, or copies of it.
static bool isRedundantPhi(CombineContext &C, const MachineInstr &MI) {
  return MI.isPHI() &&
         all_equal(map_range(MI.all_uses(), [&](const MachineOperand &Input) {
           return C.TRI.lookThruCopyLike(Input.getReg(), &C.MRI);
         }));
}

static bool mayChangeInLoop(CombineContext &C, VReg Scalar) {
  const MachineInstr &Def = *C.def(Scalar);
  return !Def.getParent()->isEntryBlock() && !Def.isImplicitDef() &&
         !(Def.isMoveImmediate() && !Def.getOperand(1).isReg());
}

static bool leavesDivergentLoop(const MachineOperand &Input) {
  const MachineInstr &Phi = *Input.getParent();
  const MachineBasicBlock *From = &incomingBlock(Input);
  return From != Phi.getParent() &&
         any_of(From->terminators(), [&](const MachineInstr &MI) {
           return MI.getOpcode() == AMDGPU::SI_LOOP &&
                  MI.getOperand(1).getMBB() != Phi.getParent();
         });
}

SmallVector<MachineOperand *> burnish::findEscapingScalars(CombineContext &C,
                                                           MachineInstr &Phi) {
  // The first phi speaks for its block.
  MachineBasicBlock &Exit = *Phi.getParent();
  if (&Phi != &Exit.front())
    return {};
  SmallSetVector<MachineInstr *, 8> Escaping;
  // machine-sink moves such an instruction after the loop, and leaves the
  // copies that feed it behind.
  auto MaySink = [&](const MachineInstr &MI, Register Result) {
    return !MI.isPHI() && !MI.mayStore() && !MI.hasUnmodeledSideEffects() &&
           all_of(
               C.MRI.use_nodbg_instructions(Result), [&](MachineInstr &User) {
                 return User.getParent() == &Exit || Escaping.contains(&User);
               });
  };
  auto Follow = [&](Register Reg) {
    MachineInstr *Def = C.MRI.getVRegDef(Reg);
    if (Def && !Def->getParent()->isEntryBlock() &&
        (onlyMovesBits(*Def) || isRedundantPhi(C, *Def) || MaySink(*Def, Reg)))
      Escaping.insert(Def);
  };
  SmallVector<MachineOperand *> Scalars;
  for (MachineInstr &Each : Exit.phis())
    for (MachineOperand &Input : Each.all_uses()) {
      if (!leavesDivergentLoop(Input) || !C.inVGPR(Each.getOperand(0)))
        continue;
      // Stock saves only what its analysis finds uniform, but a reduction of
      // divergent values is in an SGPR too.
      if (!C.inSGPR(Input))
        Follow(Input.getReg());
      else if (mayChangeInLoop(C, Input))
        Scalars.push_back(&Input);
    }
  for (unsigned I = 0; I < Escaping.size(); ++I)
    for (MachineOperand &Use : Escaping[I]->explicit_uses()) {
      if (!Use.isReg() || !Use.getReg().isVirtual())
        continue;
      // An instruction that reads an SGPR itself is not sunk.
      if (!C.inSGPR(Use))
        Follow(Use.getReg());
      else if (onlyMovesBits(*Escaping[I]) && mayChangeInLoop(C, Use))
        Scalars.push_back(&Use);
    }
  return Scalars;
}

namespace {
/// The cycles that lanes may leave at different times.
struct DivergentCycles {
  explicit DivergentCycles(MachineFunction &MF) {
    auto EndsRound = [](const MachineInstr &MI) {
      return MI.getOpcode() == AMDGPU::SI_LOOP;
    };
    for (MachineBasicBlock &MBB : MF) {
      if (none_of(MBB.terminators(), EndsRound))
        continue;
      if (Members.empty())
        All.compute(MF);
      for (const MachineCycle *Cycle = All.getCycle(&MBB); Cycle;
           Cycle = Cycle->getParentCycle())
        if (any_of(MBB.successors(), [&](const MachineBasicBlock *Next) {
              return !Cycle->contains(Next);
            }))
          Members.insert(Cycle);
    }
  }

  MachineCycleInfo All;
  SmallPtrSet<const MachineCycle *, 4> Members;
};
} // namespace

static bool isReadOutside(CombineContext &C, const MachineInstr &Copy,
                          const MachineCycle &Cycle) {
  SmallSetVector<const MachineInstr *, 8> Carriers;
  Carriers.insert(&Copy);
  for (unsigned I = 0; I < Carriers.size(); ++I) {
    Register Result = Carriers[I]->getOperand(0).getReg();
    if (!Result.isVirtual())
      continue;
    for (const MachineInstr &User : C.MRI.use_nodbg_instructions(Result)) {
      if (!Cycle.contains(User.getParent()))
        return true;
      if (onlyMovesBits(User))
        Carriers.insert(&User);
    }
  }
  return false;
}

MachineOperand *burnish::findOutlivingScalar(CombineContext &C,
                                             MachineInstr &Copy) {
  const auto &Cycles = C.analysis<DivergentCycles>();
  Register Result = Copy.getOperand(0).getReg();
  if (Cycles.Members.empty() || !onlyMovesBits(Copy) || !Result.isVirtual() ||
      !C.inVGPR(Result))
    return nullptr;
  for (MachineOperand &Use : Copy.explicit_uses()) {
    if (!Use.isReg() || !Use.getReg().isVirtual() || Use.isUndef() ||
        !C.inSGPR(Use) || !mayChangeInLoop(C, Use))
      continue;
    for (const MachineCycle *Cycle = Cycles.All.getCycle(Copy.getParent());
         Cycle; Cycle = Cycle->getParentCycle())
      if (Cycles.Members.contains(Cycle) &&
          Cycle->contains(C.def(Use)->getParent()) &&
          isReadOutside(C, Copy, *Cycle))
        return &Use;
  }
  return nullptr;
}

void burnish::pinInVGPRs(CombineContext &C, MachineOperand &Use) {
  MachineIRBuilder &B = C.B;
  MachineInstr &User = *Use.getParent();
  B.setInstrAndDebugLoc(User.isPHI() ? *incomingBlock(Use).getFirstTerminator()
                                     : User);
  unsigned Subregister = Use.getSubReg();
  unsigned Bits =
      Subregister ? C.TRI.getSubRegIdxSize(Subregister) : C.size(Use);
  const auto *Word = C.TRI.getRegClass(AMDGPU::VGPR_32RegClassID);
  auto Move = [&](unsigned Part) {
    return B.buildInstr(AMDGPU::V_MOV_B32_e32)
        .addDef(C.MRI.createVirtualRegister(Word))
        .addReg(Use.getReg(), {}, C.TRI.composeSubRegIndices(Subregister, Part))
        .addReg(AMDGPU::EXEC, RegState::Implicit)
        .getReg(0);
  };
  const TargetRegisterClass *Class =
      C.MRI.getRegClass(User.getOperand(0).getReg());
  if (User.isRegSequence() ||
      (User.isInsertSubreg() && Use.getOperandNo() == 2))
    Class = C.TRI.getSubRegisterClass(
        Class, User.getOperand(Use.getOperandNo() + 1).getImm());
  Register Unfoldable;
  if (Bits == 32) {
    Unfoldable = Move(0);
  } else {
    SmallVector<SrcOp> Parts;
    for (unsigned I = 0; I < Bits / 32; ++I) {
      unsigned Part = findSubRegister(C, I, 32);
      Parts.append({Move(Part), int64_t(Part)});
    }
    Unfoldable = B.buildInstr(REG_SEQUENCE, {Class}, Parts).getReg(0);
  }
  C.Observer.changingInstr(User);
  Use.setReg(Unfoldable);
  Use.setIsKill(false);
  // An SGPR holds a 16-bit value in its low half.
  Use.setSubReg(C.TRI.getRegSizeInBits(*Class) == 16 ? AMDGPU::lo16 : 0);
  C.Observer.changedInstr(User);
}

void burnish::makeScalarsUnfoldable(CombineContext &C, MachineInstr &Phi) {
  for (MachineOperand *Use : findEscapingScalars(C, Phi))
    pinInVGPRs(C, *Use);
}

bool burnish::beginsBlock(const MachineInstr &MI) {
  return &MI == &*MI.getParent()->getFirstNonDebugInstr();
}

unsigned burnish::plainMoveFor(const MachineInstr &Terminator) {
  return Terminator.getOpcode() == AMDGPU::S_MOV_B32_term ? AMDGPU::S_MOV_B32
                                                          : AMDGPU::S_MOV_B64;
}

/// Past so many copies and phis a value is taken to end in a tuple.
static constexpr unsigned MaxCopyDepth = 3;

bool burnish::becomesPartOfSequence(CombineContext &C, VReg Reg,
                                    unsigned Depth) {
  if (!Reg.isVirtual() || !C.inSGPR(Reg) || C.size(Reg) != 32)
    return false;
  return Depth > MaxCopyDepth ||
         any_of(
             C.MRI.use_nodbg_instructions(Reg), [&](const MachineInstr &User) {
               return User.isRegSequence() || User.isInsertSubreg() ||
                      ((User.isCopy() || User.isPHI()) &&
                       becomesPartOfSequence(C, User.getOperand(0), Depth + 1));
             });
}

/// The input of \p Sequence that holds the bit at \p Offset, and where in it.
static std::pair<const MachineOperand *, unsigned>
findInputAt(CombineContext &C, const MachineInstr &Sequence, unsigned Offset) {
  for (unsigned I = 1; I < Sequence.getNumOperands(); I += 2) {
    unsigned Place = Sequence.getOperand(I + 1).getImm();
    unsigned Inside = Offset - C.TRI.getSubRegIdxOffset(Place);
    if (Inside < C.TRI.getSubRegIdxSize(Place))
      return {&Sequence.getOperand(I), Inside};
  }
  return {};
}

static auto wordOffsets(CombineContext &C, unsigned Part) {
  unsigned First = C.TRI.getSubRegIdxOffset(Part);
  return map_range(seq(C.TRI.getSubRegIdxSize(Part) / 32),
                   [First](unsigned Word) { return First + 32 * Word; });
}

MachineInstr *burnish::findSequenceOfPart(CombineContext &C,
                                          const MachineOperand &Part) {
  if (!Part.getReg().isVirtual() || !Part.getSubReg() ||
      C.TRI.getSubRegIdxSize(Part.getSubReg()) % 32)
    return nullptr;
  MachineInstr *Def = C.MRI.getVRegDef(Part.getReg());
  while (Def && Def->isFullCopy() && Def->getOperand(1).getReg().isVirtual())
    Def = C.MRI.getVRegDef(Def->getOperand(1).getReg());
  auto IsGiven = [&](unsigned Offset) {
    return findInputAt(C, *Def, Offset).first;
  };
  return Def && Def->isRegSequence() &&
                 all_of(wordOffsets(C, Part.getSubReg()), IsGiven)
             ? Def
             : nullptr;
}

void burnish::readSequenceInputs(CombineContext &C, MachineOperand &Part) {
  const MachineInstr &Sequence = *findSequenceOfPart(C, Part);
  const TargetRegisterClass *Whole =
      C.MRI.getRegClass(Sequence.getOperand(0).getReg());
  SmallVector<SrcOp> Words;
  for (unsigned Offset : wordOffsets(C, Part.getSubReg())) {
    auto [Input, Inside] = findInputAt(C, Sequence, Offset);
    unsigned Word = Input->getSubReg();
    if ((Word ? C.TRI.getSubRegIdxSize(Word) : C.size(*Input)) > 32)
      Word =
          C.TRI.composeSubRegIndices(Word, findSubRegister(C, Inside / 32, 32));
    C.MRI.clearKillFlags(Input->getReg());
    Register Copy = C.MRI.createVirtualRegister(
        C.TRI.getSubRegisterClass(Whole, findSubRegister(C, 0, 32)));
    C.B.buildInstr(COPY).addDef(Copy).addReg(Input->getReg(), {}, Word);
    Words.append({Copy, int64_t(findSubRegister(C, Words.size() / 2, 32))});
  }
  Register New = Words.front().getReg();
  if (Words.size() > 2)
    New = C.B.buildInstr(REG_SEQUENCE,
                         {C.TRI.getSubRegisterClass(Whole, Part.getSubReg())},
                         Words)
              .getReg(0);
  Part.setSubReg(0);
  C.redirect(Part, New);
}
