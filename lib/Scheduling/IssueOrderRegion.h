// A run of allocated instructions under one EXEC, seen with the VGPRs of its
// short-lived values set free, so that it can be reordered and allocated anew.

#ifndef BURNISH_SCHEDULING_ISSUEORDERREGION_H
#define BURNISH_SCHEDULING_ISSUEORDERREGION_H

#include "Scheduling/IssueOrderParities.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/CodeGen/LiveRegUnits.h"
#include "llvm/CodeGen/MachineInstr.h"

namespace burnish {

/// The VGPRs of a function.
class RegisterFile {
public:
  explicit RegisterFile(const MachineFunction &MF);

  /// The numbers of the VGPRs that overlap \p Reg.
  SmallVector<unsigned, 4> numbersIn(MCRegister Reg) const;

  const TargetRegisterInfo &TRI;
  /// Those that are in use, and those that cost no occupancy, by number.
  SmallVector<MCRegister> Registers;
  /// Which of them any value may take.
  BitVector IsFree;

private:
  DenseMap<MCRegUnit, unsigned> NumberOfUnit;
};

/// What one VGPR holds, from a write of all of it to the last read.
struct VectorValue {
  unsigned Number;
  /// It must stay in its register.
  bool IsFixed;
  bool IsLiveIn = false, IsLiveOut = false;
  SmallVector<MachineOperand *, 4> Operands = {};
  /// Debug operands that another register would make wrong.
  SmallVector<MachineOperand *, 0> Stale = {};
};

/// An instruction or a bundle, or a pair of instructions.
struct Step {
  /// With the debug instructions that follow each.
  SmallVector<MachineInstr *, 2> Instructions;
  /// The values that it touches, in an order in which one may take the register
  /// of those that came before.
  SmallVector<unsigned, 8> Touched = {};
  /// Register units, and after them values that are not fixed.
  SmallVector<unsigned, 8> Reads = {}, Writes = {};
  /// The half of a pair whose inputs are to change places.
  MachineInstr *Commuted = nullptr;
  bool IsPair = false;
};

/// A new order for the steps of a region.
struct Schedule {
  SmallVector<Step, 0> Steps;
  Parities Wanted;
};

class Region {
public:
  /// \p LiveOut holds after the last of \p Instructions, the first of which is
  /// no debug instruction.
  Region(iterator_range<MachineBasicBlock::iterator> Instructions,
         const LiveRegUnits &LiveOut, const RegisterFile &File);

  /// For an operand that is one VGPR.
  unsigned valueOf(const MachineOperand &MO) const { return ValueOf.at(&MO); }

  unsigned resourceCount() const;

  /// The steps as they stand.
  Schedule schedule() const;
  /// Carries out \p Plan, unless some value then finds no register.
  bool apply(Schedule &Plan);

  SmallVector<VectorValue, 0> Values;

private:
  void addInstruction(MachineInstr &MI);
  void addOperand(MachineOperand &MO, SmallVectorImpl<unsigned> &Touched);
  void addDebugOperand(MachineOperand &MO);
  void addResources(Step &S);
  bool allocate(Schedule &Plan, MutableArrayRef<unsigned> Numbers) const;

  const RegisterFile &File;
  SmallVector<Step, 0> Steps;
  MachineBasicBlock::iterator End;
  DenseMap<const MachineOperand *, unsigned> ValueOf;
  /// While the region is read, the value that each VGPR holds.
  SmallVector<unsigned> Current;
};

} // namespace burnish

#endif
