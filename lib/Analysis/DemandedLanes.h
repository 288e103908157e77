// Which parts of each generic register can reach an effect of the function.
//
// Demand flows from uses to definitions and only ever grows, so the work is
// linear in the size of the function, loops included. The analysis observes the
// combiner and takes in new and changed instructions before each answer. A use
// that has gone may still count, which is safe.
//
// Masks have a bit for each bit of the register, so that a bitcast is free.

#ifndef BURNISH_ANALYSIS_DEMANDEDLANES_H
#define BURNISH_ANALYSIS_DEMANDEDLANES_H

#include "Analysis/ValueFacts.h"
#include "llvm/ADT/IndexedMap.h"
#include "llvm/CodeGen/GlobalISel/GISelChangeObserver.h"
#include "llvm/CodeGen/GlobalISel/GISelWorkList.h"

namespace burnish {

class DemandedLanes : public GISelChangeObserver {
public:
  DemandedLanes(MachineFunction &MF, GISelObserverWrapper &Observers,
                ValueFacts &Facts);
  DemandedLanes(const DemandedLanes &) = delete;
  DemandedLanes &operator=(const DemandedLanes &) = delete;
  ~DemandedLanes() override { Observers.removeObserver(this); }

  /// A bit for each \p LaneBits bits of \p Reg. Where it is clear, the lane may
  /// hold anything.
  APInt lanes(VReg Reg, unsigned LaneBits);

  void createdInstr(MachineInstr &MI) override { Pending.insert(&MI); }
  void changedInstr(MachineInstr &MI) override { Pending.insert(&MI); }
  void changingInstr(MachineInstr &) override {}
  void erasingInstr(MachineInstr &MI) override { Pending.remove(&MI); }

private:
  struct Entry {
    APInt Bits = APInt::getZeroWidth();
    /// Whether the first sweep has yet to reach the definition.
    bool IsAhead = false;
  };

  /// Zero for a register that has no type.
  unsigned size(VReg Reg) const;
  APInt bits(VReg Reg) const;
  void demand(VReg Reg, const APInt &Bits);
  void demandAll(VReg Reg);

  bool isLaneWise(const MachineInstr &MI);
  void visit(const MachineInstr &MI);
  bool visitMove(const MachineInstr &MI);
  void visitShuffle(const MachineInstr &MI);
  void visitIndexed(const MachineInstr &MI);
  void visitLaneWise(const MachineInstr &MI);

  const MachineRegisterInfo &MRI;
  GISelObserverWrapper &Observers;
  ValueFacts &Facts;
  GISelWorkList<64> Pending;
  IndexedMap<Entry, VirtReg2IndexFunctor> Demanded;
  SmallDenseMap<Intrinsic::ID, bool, 8> IsSpeculatable;
};

} // namespace burnish

#endif
