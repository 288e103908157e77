// Questions that the planner, the repairs and the verifier share.

#ifndef BURNISH_REGBANK_BANKS_H
#define BURNISH_REGBANK_BANKS_H

#include "Hardware/AMDGPU.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/RegisterBankInfo.h"

namespace burnish {

const RegisterBank &bank(const MachineFunction &MF, unsigned BankID);

/// Whether \p Reg is in that bank, by its bank, its class or its name.
bool isInBank(const MachineFunction &MF, Register Reg, unsigned BankID);

inline bool isScalar(const MachineFunction &MF, Register Reg) {
  return isInBank(MF, Reg, AMDGPU::SGPRRegBankID);
}

/// Whether \p MI is the copy by which each lane saves a value of the iteration
/// in which it leaves a loop.
bool isLoopExitCopy(const MachineInstr &MI);

/// Whether \p MBB ends in an if or an else that only some lanes may enter.
bool partsLanes(const MachineBasicBlock *MBB);

/// The saved EXEC masks of structured control flow, and the phis that carry
/// them. They belong to the wave, even where lanes join.
DenseSet<Register> findControlMasks(const MachineFunction &MF);

/// The phis and other values that LLVM's uniformity analysis finds divergent.
DenseSet<Register> findDivergent(MachineFunction &MF, bool PhisOnly);

/// Whether readfirstlane can read a value of this type, piece by piece.
bool isReadable(LLT Ty);

} // namespace burnish

#endif
