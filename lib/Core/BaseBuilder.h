// Builds the register part of an offset so that neighbouring accesses share it,
// in whichever blocks they are. For generic MIR before bank selection.

#ifndef BURNISH_CORE_BASEBUILDER_H
#define BURNISH_CORE_BASEBUILDER_H

#include "Analysis/Definitions.h"
#include "Hardware/Offsets.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/CodeGen/GlobalISel/MachineIRBuilder.h"
#include "llvm/CodeGen/MachineDominators.h"

namespace burnish {

/// An opcode, or an intrinsic without side effects.
struct Operation {
  Operation(unsigned Opcode, Intrinsic::ID Callee = Intrinsic::not_intrinsic)
      : Opcode(Opcode), Callee(Callee) {}

  unsigned Opcode;
  Intrinsic::ID Callee;
};

class BaseBuilder {
public:
  BaseBuilder(MachineFunction &MF, GISelChangeObserver &Observer);

  /// A constant that any block may use.
  Register constant(LLT Ty, uint64_t Value);

  /// The result of a pure instruction, available at \p Before. An equal
  /// instruction elsewhere is reused, and hoisted if it has to be.
  Register share(Operation Op, LLT Ty, ArrayRef<Register> Inputs,
                 MachineInstr &Before, uint32_t Flags = 0);

  /// A phi like \p Model that merges \p Inputs.
  Register sharePhi(GPhi &Model, ArrayRef<Register> Inputs);

  /// \p Base + \p Offset, which must not wrap, in the shape from which stock
  /// moves Field.part(Offset), and no more, into the field of \p Access.
  Register offset(Register Base, uint32_t Offset, OffsetField Field,
                  MachineInstr &Access);

private:
  bool isSame(Register A, Register B) const;
  MachineInstr *findEqual(Operation Op, LLT Ty,
                          ArrayRef<Register> Inputs) const;
  void hoistAbove(MachineInstr &MI, MachineInstr &User);
  void localizeConstants(MachineInstr &MI);

  MachineRegisterInfo &MRI;
  GISelChangeObserver &Observer;
  MachineIRBuilder B;
  std::optional<MachineDominatorTree> Dominators;
};

} // namespace burnish

#endif
