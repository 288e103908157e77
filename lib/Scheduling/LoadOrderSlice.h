// Instructions that move together and keep their order, and what holds them.

#ifndef BURNISH_SCHEDULING_LOADORDERSLICE_H
#define BURNISH_SCHEDULING_LOADORDERSLICE_H

#include "Scheduling/LoadOrderCells.h"
#include "llvm/Analysis/AliasAnalysis.h"

namespace burnish {

/// Whether no instruction may move past this one or this bundle.
bool isBoundary(const MachineInstr &MI);

/// Whether the program asks for an order of its own.
bool isScheduledByHand(const MachineBasicBlock &MBB);

/// Where a load reads from. The slowest comes last.
enum Memory : uint8_t { ScalarMemory, LocalMemory, VectorMemory };

std::optional<Memory> memoryOf(const MachineInstr &MI);

/// An instruction may be a bundle.
class Slice {
public:
  void add(MachineInstr &MI);
  /// In the order in which they were added.
  ArrayRef<MachineInstr *> members() const { return Members; }

  /// Whether a register keeps some member on its side of \p MI.
  bool sharesRegister(const MachineInstr &MI) const;
  /// Whether memory does, because one of the two may store where the other
  /// loads or stores.
  bool sharesMemory(const MachineInstr &MI, AAResults &Aliases) const;

private:
  SmallVector<MachineInstr *> Members;
  SmallVector<const MachineInstr *> Accesses;
  /// The ways in which the members touch each cell.
  SmallDenseMap<Cell, unsigned, 64> Touched;
};

} // namespace burnish

#endif
