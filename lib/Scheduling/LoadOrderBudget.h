// How much longer values may live before the function loses occupancy or
// spills.

#ifndef BURNISH_SCHEDULING_LOADORDERBUDGET_H
#define BURNISH_SCHEDULING_LOADORDERBUDGET_H

#include "Hardware/AMDGPU.h"
#include "llvm/CodeGen/LiveIntervals.h"

namespace burnish {

class RegisterBudget {
public:
  RegisterBudget(const MachineFunction &MF, const LiveIntervals &Intervals);

  unsigned peakVGPRs() const { return Peak[Vector]; }

  /// How many more SGPRs could be live everywhere.
  int spareSGPRs() const { return Limit[Scalar] - Peak[Scalar]; }
  int spareVGPRs() const { return Limit[Vector] - Peak[Vector]; }

  /// Whether \p Moved can go before \p Landing. It starts with a load, and goes
  /// on with instructions above that one, from the bottom up. No later
  /// instruction of the load's block has moved yet.
  bool allows(ArrayRef<MachineInstr *> Moved,
              const MachineInstr &Landing) const;

  /// Whether all that \p Moved reads could stay live until the start of \p To,
  /// through the blocks that lead there.
  bool allowsSinking(ArrayRef<MachineInstr *> Moved,
                     const MachineBasicBlock &To) const;

private:
  enum File : uint8_t { Scalar, Vector, Accumulator };
  static constexpr std::array Files = {Scalar, Vector, Accumulator};
  /// Dwords, by file.
  using Pressure = std::array<int, 3>;

  File fileOf(Register Reg) const;
  void measure();
  void setLimits();

  const MachineFunction &MF;
  const LiveIntervals &Intervals;
  Pressure Peak = {}, Limit = {};
  DenseMap<const MachineInstr *, Pressure> AfterLoad;
  DenseMap<const MachineBasicBlock *, Pressure> BlockPeak;
};

/// For registers whose instructions have moved to other blocks.
void recomputeIntervals(MachineFunction &MF, LiveIntervals &Intervals,
                        ArrayRef<Register> Stale);

} // namespace burnish

#endif
