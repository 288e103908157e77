// Follows registers through copies, before and after instruction selection.

#ifndef BURNISH_ANALYSIS_DEFINITIONS_H
#define BURNISH_ANALYSIS_DEFINITIONS_H

#include "Hardware/AMDGPU.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

namespace burnish {

/// A register parameter that also takes a pattern's ${operand} or a freshly
/// built instruction. An operand that is no register gives an invalid one.
class VReg : public Register {
public:
  VReg() = default;
  VReg(Register Reg) : Register(Reg) {}
  VReg(const MachineOperand &MO)
      : Register(MO.isReg() ? MO.getReg() : Register()) {}
  VReg(const MachineInstrBuilder &MI) : Register(MI.getReg(0)) {}
};

/// Whether an operand of a selected instruction is all of a virtual register.
inline bool isWholeRegister(const MachineOperand &MO) {
  return MO.isReg() && MO.getReg().isVirtual() && !MO.getSubReg();
}

/// The block that the input \p Input of a phi comes from.
inline MachineBasicBlock &incomingBlock(const MachineOperand &Input) {
  return *Input.getParent()->getOperand(Input.getOperandNo() + 1).getMBB();
}

/// Whether \p MI just gives a virtual register another name or bank. The copy
/// that saves a scalar for each lane as the lane leaves a loop does more.
bool isWholeCopy(const MachineInstr &MI, const MachineRegisterInfo &MRI);

/// The first register in the chain of whole copies that ends in \p Reg. Unlike
/// LLVM's getSrcRegIgnoringCopies it also works on selected code.
Register skipCopies(Register Reg, const MachineRegisterInfo &MRI);

/// The instruction that defines skipCopies(Reg); null for a physical register.
MachineInstr *findDefinition(Register Reg, const MachineRegisterInfo &MRI);

} // namespace burnish

#endif
