// Register banks, and what can pass from one to another.

#ifndef BURNISH_HARDWARE_BANKS_H
#define BURNISH_HARDWARE_BANKS_H

#include "Hardware/AMDGPU.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/RegisterBankInfo.h"

namespace burnish {

const RegisterBank &bank(const MachineFunction &MF, unsigned BankID);

/// Whether \p Reg is in that bank, by its bank, its class or its name.
bool isInBank(const MachineFunction &MF, Register Reg, unsigned BankID);

inline bool isScalar(const MachineFunction &MF, Register Reg) {
  return isInBank(MF, Reg, AMDGPU::SGPRRegBankID);
}

/// Whether readfirstlane can read a value of this type, piece by piece.
bool isReadable(LLT Ty);

} // namespace burnish

#endif
