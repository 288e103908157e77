// A wave issues loads until an instruction needs one of them, and stalls there.
// The loads since the last stall are a round: they arrive at about the same
// time, so a wave's time goes with the number of rounds.

#include "Scheduling/LoadOrderRounds.h"
#include "Core/LateRulePass.h"
#include "Hardware/Matrix.h"
#include "Scheduling/LoadOrderAssignment.h"
#include "Scheduling/LoadOrderBudget.h"
#include "Scheduling/LoadOrderSlice.h"

using namespace burnish;

/// The most instructions that a vector load, or a faster one, moves past.
static constexpr unsigned MaxVectorReach = 192, MaxReach = 64;
/// The most stalls that a load moves past.
static constexpr unsigned MaxLandings = 3;

namespace {
constexpr std::array Memories = {ScalarMemory, LocalMemory, VectorMemory};

/// A round of each memory. They count from 1.
using Rounds = std::array<unsigned, Memories.size()>;

struct Landing {
  MachineInstr *Before;
  /// How much of the slice lies below it.
  size_t Members;
  unsigned Round;
};

class LoadOrder {
public:
  LoadOrder(MachineFunction &MF, StringRef Rule, AAResults &Aliases,
            LiveIntervals *Intervals, Assignment *Assigned)
      : MF(MF), Rule(Rule), Aliases(Aliases), Intervals(Intervals),
        Assigned(Assigned) {}

  void visit(MachineBasicBlock &MBB);

  bool Changed = false;
  /// Loads from faster memory stay where they are.
  Memory Fastest = ScalarMemory;

private:
  void addNeeds(const MachineInstr &MI, Rounds &Needs) const;
  void noteStall(const MachineInstr &MI);
  void climb(Slice &Moving, Memory From,
             function_ref<bool(MachineInstr &, const Rounds &)> Passes) const;
  SmallVector<Landing> findStalls(Slice &Moving, Memory From) const;
  SmallVector<Landing> findProducts(Slice &Moving) const;
  SmallVector<Landing> findScalarStall(Slice &Moving) const;
  bool isHidden(const MachineInstr &Load) const;
  SmallVector<Landing> findScalarGaps(Slice &Moving) const;
  bool mayGain(const MachineInstr &Load, Memory From) const;
  unsigned hoist(MachineInstr &Load, Memory From);
  bool tryMove(ArrayRef<MachineInstr *> Moved, MachineInstr &Before);
  void move(ArrayRef<MachineInstr *> Moved, MachineInstr &Before);

  MachineFunction &MF;
  StringRef Rule;
  AAResults &Aliases;
  LiveIntervals *Intervals;
  Assignment *Assigned;
  std::optional<RegisterBudget> Budget;
  bool InMatrixBlock = false;

  Rounds Current = {1, 1, 1}, AtBlockStart = {};
  /// Whether the current round has a load yet.
  std::array<bool, Memories.size()> IsOpen = {};
  /// The last load of each cell. Blocks are taken to run in their order.
  DenseMap<Cell, std::pair<Memory, unsigned>> Loaded;
  /// The rounds that an instruction ends.
  DenseMap<const MachineInstr *, Rounds> Stalls;
};
} // namespace

void LoadOrder::addNeeds(const MachineInstr &MI, Rounds &Needs) const {
  forEachCell(MI, [&](Cell Part, const MachineOperand &) {
    auto [From, Round] = Loaded.lookup(Part);
    Needs[From] = std::max(Needs[From], Round);
  });
}

void LoadOrder::noteStall(const MachineInstr &MI) {
  if (!is_contained(IsOpen, true) || MI.isMetaInstruction())
    return;
  Rounds Needs = {};
  addNeeds(MI, Needs);
  for (Memory From : Memories)
    if (Needs[From] == Current[From]) {
      Stalls[&MI][From] = Current[From]++;
      IsOpen[From] = false;
    }
}

/// Takes \p Moving up the block, and tells \p Passes of each instruction that
/// it leaves below and of the rounds that end there, until that returns false.
void LoadOrder::climb(
    Slice &Moving, Memory From,
    function_ref<bool(MachineInstr &, const Rounds &)> Passes) const {
  MachineInstr &Load = *Moving.members().front();
  // A load may bring forward only a wait that is shorter than its own.
  auto Slow = drop_begin(Memories, From);
  auto Waits = [&](const MachineInstr &MI) {
    Rounds Ends = Stalls.lookup(&MI);
    return any_of(Slow, [&](Memory M) { return Ends[M]; });
  };
  if (Waits(Load))
    return;
  Rounds Needs = {};
  addNeeds(Load, Needs);
  unsigned Left = From == VectorMemory ? MaxVectorReach : MaxReach;
  for (MachineInstr &MI : instructionsWithoutDebug(
           std::next(MachineBasicBlock::reverse_iterator(Load)),
           Load.getParent()->rend())) {
    if (!Left-- || isBoundary(MI) || Moving.sharesMemory(MI, Aliases))
      return;
    if (Moving.sharesRegister(MI)) {
      if (MI.mayStore() || memoryOf(MI) >= From || Waits(MI) ||
          (From == ScalarMemory && !opcodeName(MI).starts_with("S_")))
        return;
      Moving.add(MI);
      addNeeds(MI, Needs);
      continue;
    }
    Rounds Ends = Stalls.lookup(&MI);
    if (any_of(Slow,
               [&](Memory M) { return Ends[M] && Ends[M] <= Needs[M]; }) ||
        !Passes(MI, Ends))
      return;
  }
}

/// Vector and LDS loads arrive in order, so one that is issued just before a
/// stall does not make it longer.
SmallVector<Landing> LoadOrder::findStalls(Slice &Moving, Memory From) const {
  SmallVector<Landing> Found;
  climb(Moving, From, [&](MachineInstr &MI, const Rounds &Ends) {
    if (!Ends[From])
      return true;
    Found.push_back({&MI, Moving.members().size(), Ends[From]});
    return Ends[From] > AtBlockStart[From] && Found.size() < MaxLandings;
  });
  return Found;
}

/// Matrix products take long enough to hide a vector load that is issued before
/// them. The loads keep their order, since they arrive in it.
SmallVector<Landing> LoadOrder::findProducts(Slice &Moving) const {
  SmallVector<Landing> Found;
  climb(Moving, VectorMemory, [&](MachineInstr &MI, const Rounds &Ends) {
    if (memoryOf(MI) == VectorMemory || Ends[VectorMemory])
      return false;
    if (multipliesMatrices(MI))
      Found.push_back({&MI, Moving.members().size(), Current[VectorMemory]});
    return true;
  });
  // Of many, every second, fourth, ... is tried, from the highest.
  while (Found.size() > MaxLandings + 1) {
    SmallVector<Landing> Fewer;
    for (size_t I = (Found.size() - 1) % 2; I < Found.size(); I += 2)
      Fewer.push_back(Found[I]);
    Found = std::move(Fewer);
  }
  return Found;
}

/// A vector load need not sit behind a stall for scalars that it does not read.
SmallVector<Landing> LoadOrder::findScalarStall(Slice &Moving) const {
  SmallVector<Landing> Found;
  Rounds Needs = {};
  addNeeds(*Moving.members().front(), Needs);
  climb(Moving, VectorMemory, [&](MachineInstr &MI, const Rounds &Ends) {
    if (Moving.members().size() > 1 || memoryOf(MI) == VectorMemory ||
        Ends[VectorMemory])
      return false;
    if (Ends[ScalarMemory] > Needs[ScalarMemory])
      Found.push_back({&MI, 1, Current[VectorMemory]});
    return !Ends[ScalarMemory];
  });
  return Found;
}

/// Whether the wave stalls for a vector load before it needs \p Load.
bool LoadOrder::isHidden(const MachineInstr &Load) const {
  if (!IsOpen[VectorMemory])
    return false;
  unsigned Left = MaxReach;
  for (const MachineInstr &MI : instructionsWithoutDebug(
           std::next(MachineBasicBlock::const_iterator(Load)),
           Load.getParent()->end())) {
    Rounds Needs = {};
    addNeeds(MI, Needs);
    if (Needs[VectorMemory] == Current[VectorMemory])
      return true;
    const TargetRegisterInfo *TRI = MF.getSubtarget().getRegisterInfo();
    if (!--Left || any_of(Load.all_defs(), [&](const MachineOperand &Def) {
          return MI.readsRegister(Def.getReg(), TRI);
        }))
      break;
  }
  return false;
}

/// Scalar loads arrive in any order, and a wait for one is a wait for all. So a
/// load that passes such a stall must go on to the loads of that round, or to
/// the shadow of a vector load.
SmallVector<Landing> LoadOrder::findScalarGaps(Slice &Moving) const {
  SmallVector<Landing> Found;
  std::optional<Landing> Highest;
  unsigned Round = Current[ScalarMemory];
  bool Delays = false;
  auto Keep = [&] {
    if (Highest && !Delays)
      Found.push_back(*Highest);
    Highest.reset();
  };
  climb(Moving, ScalarMemory, [&](MachineInstr &MI, const Rounds &Ends) {
    // An earlier load is as high as it can be, and is likely needed sooner.
    if (memoryOf(MI) == ScalarMemory) {
      Delays = false;
      return false;
    }
    // LDS shares the counter.
    if (Ends[LocalMemory])
      return false;
    if (Ends[ScalarMemory]) {
      Keep();
      Delays = true;
      Round = Ends[ScalarMemory];
    }
    if (Ends[VectorMemory])
      Delays = false;
    if (Ends[VectorMemory] || !MI.isTransient())
      Highest = {&MI, Moving.members().size(), Round};
    return !Ends[VectorMemory];
  });
  Keep();
  return Found;
}

void LoadOrder::move(ArrayRef<MachineInstr *> Moved, MachineInstr &Before) {
  MachineBasicBlock &MBB = *Before.getParent();
  for (MachineInstr *MI : reverse(Moved)) {
    MBB.splice(Before, &MBB, MI);
    for (MachineOperand &Op : mi_bundle_ops(*MI))
      if (Op.isReg() && Op.isUse())
        Op.setIsKill(false);
    if (Intervals)
      Intervals->handleMove(*MI, /*UpdateFlags=*/true);
  }
}

bool LoadOrder::mayGain(const MachineInstr &Load, Memory From) const {
  if (From == ScalarMemory)
    return !isHidden(Load);
  // In allocated registers, an LDS load would drag along a chain of arithmetic
  // that the scheduler has spread out, and that costs more than its wait.
  return Current[From] != AtBlockStart[From] &&
         (From == VectorMemory || Intervals);
}

bool LoadOrder::tryMove(ArrayRef<MachineInstr *> Moved, MachineInstr &Before) {
  if (Intervals && !Assigned && !Budget)
    Budget.emplace(MF, *Intervals);
  if (Assigned ? !Assigned->tryMove(Moved, Before)
               : Budget && !Budget->allows(Moved, Before))
    return false;
  if (!Assigned)
    move(Moved, Before);
  RuleControl(MF).report(Rule, Moved.front()->getDebugLoc(),
                         *Before.getParent());
  Changed = true;
  return true;
}

/// Returns the round that \p Load ends up in.
unsigned LoadOrder::hoist(MachineInstr &Load, Memory From) {
  bool ToRound = From >= Fastest && mayGain(Load, From);
  bool ToProducts = InMatrixBlock && From == VectorMemory;
  bool ToScalars = !Intervals && From == VectorMemory &&
                   Current[ScalarMemory] != AtBlockStart[ScalarMemory];
  if (Load.mayStore() || (!ToRound && !ToProducts && !ToScalars) ||
      isBoundary(Load))
    return Current[From];
  auto Try = [&](auto FindLandings) -> std::optional<unsigned> {
    Slice Moving;
    Moving.add(Load);
    SmallVector<Landing> Landings = FindLandings(Moving);
    for (const Landing &To : reverse(Landings))
      if (tryMove(Moving.members().take_front(To.Members), *To.Before))
        return To.Round;
    return std::nullopt;
  };
  std::optional<unsigned> Round;
  if (ToRound)
    Round = Try([&](Slice &Moving) {
      return From == ScalarMemory ? findScalarGaps(Moving)
                                  : findStalls(Moving, From);
    });
  if (ToProducts && !Round)
    Try([&](Slice &Moving) { return findProducts(Moving); });
  if (ToScalars && !Round)
    Try([&](Slice &Moving) { return findScalarStall(Moving); });
  return Round.value_or(Current[From]);
}

void LoadOrder::visit(MachineBasicBlock &MBB) {
  if (isScheduledByHand(MBB))
    return;
  AtBlockStart = Current;
  InMatrixBlock = Assigned && any_of(MBB, multipliesMatrices);
  for (MachineInstr &MI : make_early_inc_range(MBB)) {
    noteStall(MI);
    std::optional<Memory> From = memoryOf(MI);
    if (!From)
      continue;
    unsigned Round = hoist(MI, *From);
    forEachCell(MI, [&](Cell Part, const MachineOperand &Op) {
      if (Op.isDef()) {
        Loaded[Part] = {*From, Round};
        IsOpen[*From] |= Round == Current[*From];
      }
    });
  }
}

bool burnish::hoistLoads(MachineFunction &MF, StringRef Rule,
                         AAResults &Aliases, LiveIntervals *Intervals,
                         Assignment *Assigned) {
  if (!RuleControl(MF).isEnabled(Rule))
    return false;
  auto Sweep = [&](Memory Fastest) {
    LoadOrder Order(MF, Rule, Aliases, Intervals, Assigned);
    Order.Fastest = Fastest;
    for (MachineBasicBlock &MBB : MF)
      Order.visit(MBB);
    return Order.Changed;
  };
  if (!Assigned)
    return Sweep(ScalarMemory);
  // The slowest loads have the first claim on the last free VGPRs.
  bool Changed = Sweep(VectorMemory);
  return Sweep(LocalMemory) || Changed;
}
