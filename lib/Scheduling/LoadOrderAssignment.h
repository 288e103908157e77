// The VGPRs that the allocator has chosen, before they are written into the
// instructions. Here it is known exactly which are free, and any value can
// still change its register.

#ifndef BURNISH_SCHEDULING_LOADORDERASSIGNMENT_H
#define BURNISH_SCHEDULING_LOADORDERASSIGNMENT_H

#include "Hardware/AMDGPU.h"
#include "llvm/CodeGen/LiveIntervals.h"
#include "llvm/CodeGen/LiveRegMatrix.h"
#include "llvm/CodeGen/RegisterClassInfo.h"
#include "llvm/CodeGen/VirtRegMap.h"

namespace burnish {

class Assignment {
public:
  Assignment(MachineFunction &MF, LiveIntervals &Intervals, VirtRegMap &Map,
             LiveRegMatrix &Matrix);

  /// Whether the function's occupancy follows from the registers seen here.
  bool isComplete() const { return IsComplete; }

  /// Packs the values into so few VGPRs that one more wave fits, if it can.
  bool compact();

  /// Puts \p Moved, which runs from the bottom up, before \p Landing, if its
  /// values then find registers that cost no occupancy.
  bool tryMove(ArrayRef<MachineInstr *> Moved, MachineInstr &Landing);

private:
  /// One more than the number of the last VGPR of \p Reg; 0 for other banks.
  unsigned endOf(MCRegister Reg) const;
  bool isPinned(Register Reg) const;
  void assign(Register Reg, MCRegister To);
  void undoTo(size_t Mark);
  ArrayRef<MCRegister> choicesFor(Register Reg);
  bool place(Register Reg, unsigned Depth);
  bool evictFor(Register Reg, MCRegister To, unsigned Depth);

  MachineFunction &MF;
  MachineRegisterInfo &MRI;
  const TargetRegisterInfo &TRI;
  LiveIntervals &Intervals;
  VirtRegMap &Map;
  LiveRegMatrix &Matrix;
  RegisterClassInfo Classes;

  /// By register unit.
  SmallVector<uint16_t, 0> VGPREnds;
  /// By class and limit. A vector keeps its storage when the map grows.
  DenseMap<std::pair<const TargetRegisterClass *, unsigned>,
           std::vector<MCRegister>>
      ChoicesByClass;
  unsigned UsedVGPRs = 0, UsedAGPRs = 0, Limit = 0;
  bool IsComplete = false;
  /// Each change, with the register that the value had before.
  SmallVector<std::pair<Register, MCRegister>> Journal;
  /// The values for which room is being made.
  SmallVector<Register> Waiting;
  unsigned EvictionsLeft = 0;
};

} // namespace burnish

#endif
