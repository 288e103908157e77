#include "Scheduling/LoadOrderBudget.h"
#include "Hardware/Occupancy.h"
#include "Scheduling/LoadOrderCells.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/RegisterBankInfo.h"
#include "llvm/IR/Function.h"

using namespace burnish;

/// A function that can be called must save the registers from these on.
static constexpr int FirstSavedVGPR = 40, FirstSavedSGPR = 30;

RegisterBudget::RegisterBudget(const MachineFunction &MF,
                               const LiveIntervals &Intervals)
    : MF(MF), Intervals(Intervals) {
  measure();
  setLimits();
}

RegisterBudget::File RegisterBudget::fileOf(Register Reg) const {
  switch (MF.getSubtarget()
              .getRegBankInfo()
              ->getRegBankFromRegClass(*MF.getRegInfo().getRegClass(Reg), LLT())
              .getID()) {
  case AMDGPU::VGPRRegBankID:
    return Vector;
  case AMDGPU::AGPRRegBankID:
    return Accumulator;
  default:
    return Scalar;
  }
}

void RegisterBudget::measure() {
  const MachineRegisterInfo &MRI = MF.getRegInfo();
  SlotIndexes &Indexes = *Intervals.getSlotIndexes();
  auto Place = [Zero = Indexes.getZeroIndex()](SlotIndex Index) {
    return Zero.distance(Index.getBaseIndex()) / 4;
  };
  // First the change at each place, and then the sum of those.
  std::vector<Pressure> After(Place(Indexes.getLastIndex()) + 1);
  for (unsigned Index : seq(MRI.getNumVirtRegs())) {
    Register Reg = Register::index2VirtReg(Index);
    if (MRI.reg_nodbg_empty(Reg) || !Intervals.hasInterval(Reg))
      continue;
    auto Add = [&, In = fileOf(Reg)](const LiveRange &Range,
                                     LaneBitmask Lanes) {
      int Dwords = popcount(dwordsOf(Lanes));
      for (const LiveRange::Segment &Segment : Range) {
        After[Place(Segment.start)][In] += Dwords;
        After[Place(Segment.end)][In] -= Dwords;
      }
    };
    const LiveInterval &Interval = Intervals.getInterval(Reg);
    if (!Interval.hasSubRanges())
      Add(Interval, MRI.getMaxLaneMaskForVReg(Reg));
    for (const LiveInterval::SubRange &Part : Interval.subranges())
      Add(Part, Part.LaneMask);
  }
  Pressure Live = {};
  for (Pressure &Here : After)
    for (File In : Files)
      Here[In] = Live[In] += Here[In];
  for (const MachineBasicBlock &MBB : MF) {
    auto [Start, End] = Indexes.getMBBRange(&MBB);
    Pressure &Most = BlockPeak[&MBB];
    for (File In : Files) {
      for (int Here : seq(Place(Start), Place(End)))
        Most[In] = std::max(Most[In], After[Here][In]);
      Peak[In] = std::max(Peak[In], Most[In]);
    }
    for (const MachineInstr &MI : MBB)
      if (MI.mayLoad())
        AfterLoad[&MI] = After[Place(Intervals.getInstructionIndex(MI))];
  }
}

void RegisterBudget::setLimits() {
  const TargetSubtargetInfo &ST = MF.getSubtarget();
  const TargetRegisterInfo &TRI = *ST.getRegisterInfo();
  const Function &F = MF.getFunction();
  auto Allowed = [&](unsigned ClassID) {
    return TRI.getRegPressureLimit(TRI.getRegClass(ClassID),
                                   const_cast<MachineFunction &>(MF));
  };
  int VGPRs = std::min({mostVGPRsLike(ST, Peak[Vector]),
                        Allowed(AMDGPU::VGPR_32RegClassID), 256U});
  int SGPRs = std::min(mostSGPRsLike(ST, Peak[Scalar]),
                       Allowed(AMDGPU::SGPR_32RegClassID));
  // The steps of occupancy lie elsewhere for these.
  if (Peak[Accumulator] || F.hasFnAttribute("amdgpu-dynamic-vgpr-block-size"))
    VGPRs = std::min(VGPRs, Peak[Vector]);
  if (isCallableCC(F.getCallingConv())) {
    VGPRs = std::min(VGPRs, std::max(Peak[Vector], FirstSavedVGPR));
    SGPRs = std::min(SGPRs, std::max(Peak[Scalar], FirstSavedSGPR));
  }
  // The allocator leaves gaps between tuples, and some SGPRs are reserved.
  Limit[Vector] = VGPRs - VGPRs / 8 - 3;
  Limit[Scalar] = SGPRs - SGPRs / 8 - 8;
}

static bool isLiveAt(const LiveIntervals &Intervals, Cell Part,
                     SlotIndex Index) {
  const LiveInterval &Interval = Intervals.getInterval(Part.first);
  if (!Interval.hasSubRanges())
    return Interval.liveAt(Index);
  return any_of(Interval.subranges(), [&](const LiveInterval::SubRange &Range) {
    return (Range.LaneMask & lanesOfDword(Part.second)).any() &&
           Range.liveAt(Index);
  });
}

bool RegisterBudget::allows(ArrayRef<MachineInstr *> Moved,
                            const MachineInstr &Landing) const {
  const MachineInstr &Load = *Moved.front();
  std::array<bool, 3> Grows = {};
  for (const MachineInstr *MI : Moved)
    for (const MachineOperand &Def : MI->all_defs())
      if (Def.getReg().isVirtual())
        Grows[fileOf(Def.getReg())] = true;

  // Walks the new order from the bottom up, where nothing has changed.
  Pressure Live = AfterLoad.at(&Load);
  SlotIndex End = Intervals.getInstructionIndex(Load).getDeadSlot();
  SmallDenseMap<Cell, bool, 64> IsLive;
  auto Fits = [&](const MachineInstr &MI) {
    for (bool Reads : {false, true})
      forEachCell(MI, [&](Cell Part, const MachineOperand &Op) {
        if (!Part.first || Op.isUse() != Reads)
          return;
        auto [Entry, IsNew] = IsLive.try_emplace(Part);
        if (IsNew)
          Entry->second = isLiveAt(Intervals, Part, End);
        if (std::exchange(Entry->second, Reads) != Reads)
          Live[fileOf(Part.first)] += Reads ? 1 : -1;
      });
    return none_of(Files,
                   [&](File In) { return Grows[In] && Live[In] > Limit[In]; });
  };
  ArrayRef<MachineInstr *> Ahead = Moved;
  for (const MachineInstr &MI : make_range(
           MachineBasicBlock::const_reverse_iterator(Load),
           std::next(MachineBasicBlock::const_reverse_iterator(Landing))))
    if (!Ahead.empty() && Ahead.front() == &MI)
      Ahead = Ahead.drop_front();
    else if (!MI.isDebugInstr() && !Fits(MI))
      return false;
  return all_of(Moved, [&](const MachineInstr *MI) { return Fits(*MI); });
}

bool RegisterBudget::allowsSinking(ArrayRef<MachineInstr *> Moved,
                                   const MachineBasicBlock &To) const {
  Pressure More = {};
  SmallDenseSet<Cell, 32> Seen;
  for (const MachineInstr *MI : Moved)
    for (bool Reads : {true, false})
      forEachCell(*MI, [&](Cell Part, const MachineOperand &Op) {
        if (Part.first && Op.isUse() == Reads && Seen.insert(Part).second &&
            Reads && !isLiveAt(Intervals, Part, Intervals.getMBBStartIdx(&To)))
          ++More[fileOf(Part.first)];
      });
  return all_of(To.predecessors(), [&](const MachineBasicBlock *MBB) {
    return none_of(Files, [&](File In) {
      return More[In] && BlockPeak.at(MBB)[In] + More[In] > Limit[In];
    });
  });
}

void burnish::recomputeIntervals(MachineFunction &MF, LiveIntervals &Intervals,
                                 ArrayRef<Register> Stale) {
  for (Register Reg : Stale) {
    MF.getRegInfo().clearKillFlags(Reg);
    Intervals.removeInterval(Reg);
    Intervals.createAndComputeVirtRegInterval(Reg);
  }
}
