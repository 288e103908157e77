// Stock lowers each divergent branch by itself, and so saves EXEC again in the
// register from which it has just been restored. These passes run when all the
// instructions that change EXEC are there.

#include "Core/LateRulePass.h"
#include "Hardware/LaneMasks.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"

using namespace burnish;

/// The other input of \p MI, if it has two and one is \p Exec.
static const MachineOperand *besideExec(const MachineInstr &MI, Register Exec) {
  for (unsigned I : {1, 2})
    if (MI.getOperand(I).isReg() && MI.getOperand(I).getReg() == Exec)
      return &MI.getOperand(3 - I);
  return nullptr;
}

namespace {
/// Registers that hold masks, outermost first. Each has all the lanes of the
/// next, and the last has all those of EXEC.
using MaskNest = SmallVector<Register, 4>;

/// Follows the nest through a block.
class ExecTracker {
public:
  ExecTracker(const TargetSubtargetInfo &ST, MaskNest &Nest)
      : TRI(ST.getRegisterInfo()), Wave(LaneMasks::of(ST)), Nest(Nest) {}

  /// Whether \p MI saves EXEC in a register that holds just that.
  bool isIdleSave(const MachineInstr &MI) const {
    return Restore && isSave(MI) && MI.getOperand(0).getReg() == Nest.back();
  }
  MachineInstr &restore() const { return *Restore; }
  void pass(MachineInstr &MI);

private:
  bool isSave(const MachineInstr &MI) const {
    return MI.getOpcode() == Wave.Move && MI.getOperand(1).isReg() &&
           MI.getOperand(1).getReg() == Wave.Exec &&
           !MI.modifiesRegister(Wave.Exec, TRI);
  }
  static bool isNarrowingSave(const MachineInstr &MI) {
    return is_contained(
        {AMDGPU::S_AND_SAVEEXEC_B32, AMDGPU::S_AND_SAVEEXEC_B64},
        MI.getOpcode());
  }
  bool onlyTurnsLanesOff(const MachineInstr &MI) const;
  void passExecChange(MachineInstr &MI);

  const TargetRegisterInfo *TRI;
  LaneMasks Wave;
  MaskNest &Nest;
  /// What made EXEC equal to the last of the nest, if it still is.
  MachineInstr *Restore = nullptr;
};
} // namespace

bool ExecTracker::onlyTurnsLanesOff(const MachineInstr &MI) const {
  if (MI.getOpcode() == Wave.And)
    return besideExec(MI, Wave.Exec);
  if (MI.getOpcode() == Wave.AndNot)
    return besideExec(MI, Wave.Exec) == &MI.getOperand(2);
  return isNarrowingSave(MI) || opcodeName(MI).starts_with("V_CMPX_");
}

void ExecTracker::passExecChange(MachineInstr &MI) {
  Restore = nullptr;
  if (onlyTurnsLanesOff(MI))
    return;
  const MachineOperand *Added =
      MI.getOpcode() == Wave.Or ? besideExec(MI, Wave.Exec) : nullptr;
  auto *Saved =
      Added && Added->isReg() ? find(Nest, Added->getReg()) : Nest.end();
  if (Saved == Nest.end())
    return Nest.clear();
  Nest.erase(std::next(Saved), Nest.end());
  Restore = &MI;
}

void ExecTracker::pass(MachineInstr &MI) {
  if (MI.isCall() || MI.isInlineAsm() ||
      opcodeName(MI).starts_with("S_MOVRELD"))
    Nest.clear();
  if (MI.modifiesRegister(Wave.Exec, TRI))
    passExecChange(MI);
  if (Nest.empty() || MI.modifiesRegister(Nest.back(), TRI))
    Restore = nullptr;
  erase_if(Nest, [&](Register Reg) { return MI.modifiesRegister(Reg, TRI); });
  if (isSave(MI) || (isNarrowingSave(MI) &&
                     !TRI->regsOverlap(MI.getOperand(0).getReg(), Wave.Exec))) {
    Nest.push_back(MI.getOperand(0).getReg());
    Restore = nullptr;
  }
}

using MaskNests = DenseMap<const MachineBasicBlock *, MaskNest>;

/// What holds at the end of each predecessor that has been visited.
static MaskNest commonNest(const MachineBasicBlock &MBB,
                           const MaskNests &AtEnd) {
  std::optional<MaskNest> Common;
  if (MBB.isEntryBlock())
    return {};
  for (const MachineBasicBlock *From : MBB.predecessors()) {
    auto Found = AtEnd.find(From);
    if (Found == AtEnd.end())
      continue;
    const MaskNest &Other = Found->second;
    if (!Common)
      Common = Other;
    Common->erase(llvm::mismatch(*Common, Other).first, Common->end());
  }
  return Common.value_or(MaskNest());
}

/// A branch may leave a block before its last instruction.
static MaskNest passBlock(MachineBasicBlock &MBB, MaskNest Nest) {
  ExecTracker Tracker(MBB.getParent()->getSubtarget(), Nest);
  bool MayHaveLeft = false;
  for (MachineInstr &MI : MBB.instrs()) {
    if (MayHaveLeft && !MI.isBranch() && !MI.isMetaInstruction())
      return {};
    MayHaveLeft |= MI.isBranch();
    Tracker.pass(MI);
  }
  return Nest;
}

/// The nest at the end of each block, or nothing if loops keep changing it.
static MaskNests findNests(MachineFunction &MF) {
  static constexpr unsigned MaxSweeps = 8;
  ReversePostOrderTraversal<MachineFunction *> Order(&MF);
  MaskNests AtEnd;
  for (unsigned Sweep = 0; Sweep < MaxSweeps; ++Sweep) {
    bool Changed = false;
    for (MachineBasicBlock *MBB : Order) {
      MaskNest Nest = passBlock(*MBB, commonNest(*MBB, AtEnd));
      auto [Entry, IsNew] = AtEnd.try_emplace(MBB);
      Changed |= IsNew || Entry->second != Nest;
      Entry->second = std::move(Nest);
    }
    if (!Changed)
      return AtEnd;
  }
  return MaskNests();
}

namespace {
class ExecSaves : public LateRulePass {
public:
  static inline char ID = 0;
  ExecSaves() : LateRulePass(ID, "restored_exec_save_to_nothing") {}

private:
  void repair(MachineFunction &MF) override;
};

class ExecChoices : public LateRulePass {
public:
  static inline char ID = 0;
  ExecChoices() : LateRulePass(ID, "masked_scalar_choice_to_exec_choice") {}

private:
  void repair(MachineFunction &MF) override;
};
} // namespace

void ExecSaves::repair(MachineFunction &MF) {
  if (MF.size() == 1)
    return;
  const TargetSubtargetInfo &ST = MF.getSubtarget();
  MaskNests AtEnd = findNests(MF);
  for (MachineBasicBlock &MBB : MF) {
    MaskNest Nest = commonNest(MBB, AtEnd);
    ExecTracker Tracker(ST, Nest);
    for (MachineInstr &MI : make_early_inc_range(MBB.instrs())) {
      if (!Tracker.isIdleSave(MI) || MI.isBundled()) {
        Tracker.pass(MI);
        continue;
      }
      for (MachineInstr &Reader :
           make_range(Tracker.restore().getIterator(), MI.getIterator()))
        Reader.clearRegisterKills(Nest.back(), ST.getRegisterInfo());
      report(MI);
      MI.eraseFromParent();
    }
  }
}

/// Whether \p And is the only reader of a mask that \p Choice makes of SCC, and
/// only leaves out the lanes that are off.
static bool masksChoice(const MachineInstr &And, const MachineInstr &Choice,
                        const LaneMasks &Wave) {
  if (And.getOpcode() != Wave.And || Choice.getOpcode() != Wave.Select)
    return false;
  auto Is = [&](unsigned I, int64_t Value) {
    return Choice.getOperand(I).isImm() &&
           Choice.getOperand(I).getImm() == Value;
  };
  const MachineOperand *Mask = besideExec(And, Wave.Exec);
  Register Chosen = Choice.getOperand(0).getReg();
  return Is(1, -1) && Is(2, 0) && Mask && Mask->isReg() &&
         Mask->getReg() == Chosen && Chosen != Wave.Exec &&
         And.getOperand(0).getReg() != Wave.Exec &&
         (Mask->isKill() || And.getOperand(0).getReg() == Chosen) &&
         And.registerDefIsDead(AMDGPU::SCC, /*TRI=*/nullptr);
}

void ExecChoices::repair(MachineFunction &MF) {
  LaneMasks Wave = LaneMasks::of(MF.getSubtarget());
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : make_early_inc_range(MBB)) {
      if (&MI == &MBB.front())
        continue;
      MachineInstr &Choice =
          *prev_nodbg(MachineBasicBlock::iterator(MI), MBB.begin());
      if (!masksChoice(MI, Choice, Wave))
        continue;
      Choice.getOperand(0).setReg(MI.getOperand(0).getReg());
      Choice.getOperand(1).ChangeToRegister(Wave.Exec, /*isDef=*/false);
      report(MI);
      MI.eraseFromParent();
    }
}

static const RegisterPass<ExecSaves> RegisterExecSaves("burnish-exec-saves",
                                                       "Burnish EXEC saves");
static const RegisterPass<ExecChoices>
    RegisterExecChoices("burnish-exec-choices", "Burnish EXEC choices");
