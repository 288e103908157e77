#include "Scheduling/LoadOrderGuards.h"
#include "Core/RuleControl.h"
#include "Hardware/LaneMasks.h"
#include "Scheduling/LoadOrderBudget.h"
#include "Scheduling/LoadOrderSlice.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/SetVector.h"

using namespace burnish;

static constexpr StringLiteral GuardRule = "use_to_after_guarded_load";
/// The most instructions that move past one guarded block.
static constexpr unsigned MaxUses = 48;

namespace {
/// An `if` around one block, as si-lower-control-flow leaves it.
struct Guard {
  /// In the block before, and at the start of the block after. EXEC is the same
  /// above the first and below the second.
  MachineInstr *Save, *Restore;
  MachineBasicBlock *Body;
};

class UseSinker {
public:
  UseSinker(MachineFunction &MF, AAResults &Aliases, LiveIntervals &Intervals)
      : MF(MF), Aliases(Aliases), Intervals(Intervals) {}

  bool run();

private:
  bool mustWait(const MachineInstr &MI, const Slice &Uses) const;
  void noteLoad(const MachineInstr &MI);
  void pass(const MachineBasicBlock &MBB);
  Slice findUses(const Guard &If);
  bool canSink(const Slice &Uses, const Guard &If);
  void sink(const Slice &Uses, const Guard &If);

  MachineFunction &MF;
  AAResults &Aliases;
  LiveIntervals &Intervals;
  std::optional<RegisterBudget> Budget;
  /// What the vector loads since the last stall write.
  SmallDenseSet<Cell, 16> Pending;
  /// The registers whose intervals still show the old order.
  SmallSetVector<Register, 16> Stale;
};
} // namespace

/// The guard that ends \p Head, if it is around a vector load.
static std::optional<Guard> findGuard(MachineBasicBlock &Head) {
  auto Skip = find_if(Head.terminators(), [](const MachineInstr &MI) {
    return MI.getOpcode() == AMDGPU::S_CBRANCH_EXECZ;
  });
  if (Skip == Head.end() || Head.succ_size() != 2)
    return std::nullopt;
  MachineBasicBlock *Join = Skip->getOperand(0).getMBB();
  MachineBasicBlock *Body = Head.succ_begin()[*Head.succ_begin() == Join];
  auto Restore = Join->getFirstNonDebugInstr();
  const MachineFunction &MF = *Head.getParent();
  LaneMasks Masks = LaneMasks::of(MF.getSubtarget());
  auto IsExec = [&](const MachineOperand &Op) {
    return Op.isReg() && Op.getReg() == Masks.Exec;
  };
  if (Body->pred_size() != 1 || Body->getSingleSuccessor() != Join ||
      Join->pred_size() != 2 || Restore == Join->end() ||
      Restore->getOpcode() != Masks.Or || !IsExec(Restore->getOperand(0)) ||
      !IsExec(Restore->getOperand(1)) || !Restore->getOperand(2).isReg() ||
      !Restore->getOperand(2).getReg().isVirtual())
    return std::nullopt;
  MachineOperand *Saved =
      MF.getRegInfo().getOneDef(Restore->getOperand(2).getReg());
  MachineInstr *Save = Saved ? Saved->getParent() : nullptr;
  if (!Save || Save->getParent() != &Head || !Save->isCopy() ||
      !IsExec(Save->getOperand(1)) ||
      none_of(*Body, [](const MachineInstr &MI) {
        return memoryOf(MI) == VectorMemory;
      }))
    return std::nullopt;
  return Guard{Save, &*Restore, Body};
}

/// Whether \p MI does the same wherever its inputs and EXEC are the same.
static bool canMove(const MachineInstr &MI) {
  bool IsVirtual = true;
  forEachCell(MI, [&](Cell Part, const MachineOperand &) {
    IsVirtual &= Part.first.isValid();
  });
  return IsVirtual && !MI.mayLoad() && !MI.isConvergent() && !MI.isBundle() &&
         !isBoundary(MI);
}

bool UseSinker::mustWait(const MachineInstr &MI, const Slice &Uses) const {
  bool Waits = false;
  if (!Pending.empty())
    forEachCell(MI, [&](Cell Part, const MachineOperand &) {
      Waits |= Pending.contains(Part);
    });
  return Waits || (!Uses.members().empty() &&
                   (Uses.sharesRegister(MI) || Uses.sharesMemory(MI, Aliases)));
}

void UseSinker::noteLoad(const MachineInstr &MI) {
  if (memoryOf(MI) == VectorMemory)
    forEachCell(MI, [&](Cell Part, const MachineOperand &Op) {
      if (Op.isDef())
        Pending.insert(Part);
    });
}

void UseSinker::pass(const MachineBasicBlock &MBB) {
  Slice None;
  for (const MachineInstr &MI :
       instructionsWithoutDebug(MBB.begin(), MBB.end())) {
    if (mustWait(MI, None))
      Pending.clear();
    noteLoad(MI);
  }
}

/// What would have to move for the wave to reach the guard without a stall.
Slice UseSinker::findUses(const Guard &If) {
  Slice Uses;
  for (MachineInstr &MI :
       instructionsWithoutDebug(If.Save->getParent()->begin(),
                                MachineBasicBlock::iterator(If.Save))) {
    bool Waits = mustWait(MI, Uses);
    if (Waits && canMove(MI) && Uses.members().size() < MaxUses) {
      Uses.add(MI);
      continue;
    }
    if (Waits || (!Uses.members().empty() && isBoundary(MI))) {
      Uses = Slice();
      Pending.clear();
    }
    noteLoad(MI);
  }
  return Uses;
}

bool UseSinker::canSink(const Slice &Uses, const Guard &If) {
  MachineBasicBlock &Head = *If.Save->getParent();
  if (Uses.members().empty() || isScheduledByHand(Head) ||
      mustWait(*If.Save, Uses))
    return false;
  auto Holds = [&](const MachineInstr &MI) {
    bool IsOfGuard =
        MI.isBranch() ||
        (MI.getParent() == &Head &&
         is_contained({AMDGPU::S_MOV_B32_term, AMDGPU::S_MOV_B64_term},
                      MI.getOpcode()));
    return !MI.isDebugInstr() &&
           ((!IsOfGuard && isBoundary(MI)) || mustWait(MI, Uses));
  };
  if (any_of(make_range(std::next(MachineBasicBlock::iterator(If.Save)),
                        Head.end()),
             Holds) ||
      any_of(*If.Body, Holds))
    return false;
  if (!Budget)
    Budget.emplace(MF, Intervals);
  return Budget->allowsSinking(Uses.members(), *If.Restore->getParent());
}

void UseSinker::sink(const Slice &Uses, const Guard &If) {
  MachineBasicBlock &Join = *If.Restore->getParent();
  auto Place = std::next(MachineBasicBlock::iterator(If.Restore));
  RuleControl(MF).report(GuardRule, Uses.members().front()->getDebugLoc(),
                         Join);
  for (MachineInstr *MI : Uses.members()) {
    Intervals.RemoveMachineInstrFromMaps(*MI);
    Join.splice(Place, MI->getParent(), MI);
    Intervals.InsertMachineInstrInMaps(*MI);
    for (const MachineOperand &Op : MI->operands())
      if (Op.isReg() && Op.getReg().isVirtual())
        Stale.insert(Op.getReg());
  }
}

bool UseSinker::run() {
  SmallDenseMap<const MachineBasicBlock *, Guard> Guards;
  for (MachineBasicBlock &MBB : MF)
    if (std::optional<Guard> If = findGuard(MBB))
      Guards[&MBB] = *If;
  if (Guards.empty())
    return false;
  for (MachineBasicBlock *MBB : ReversePostOrderTraversal(&MF)) {
    auto If = Guards.find(MBB);
    if (If == Guards.end()) {
      pass(*MBB);
      continue;
    }
    Slice Uses = findUses(If->second);
    if (canSink(Uses, If->second))
      sink(Uses, If->second);
    else if (!Uses.members().empty())
      Pending.clear();
  }
  recomputeIntervals(MF, Intervals, Stale.getArrayRef());
  return !Stale.empty();
}

bool burnish::sinkUsesPastGuardedLoads(MachineFunction &MF, AAResults &Aliases,
                                       LiveIntervals &Intervals) {
  return RuleControl(MF).isEnabled(GuardRule) &&
         UseSinker(MF, Aliases, Intervals).run();
}
