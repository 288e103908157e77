// How divergent control flow looks in generic MIR.

#ifndef BURNISH_ANALYSIS_DIVERGENTCONTROL_H
#define BURNISH_ANALYSIS_DIVERGENTCONTROL_H

#include "Hardware/AMDGPU.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/CodeGen/MachineFunction.h"

namespace burnish {

/// Whether \p MI is the copy by which each lane saves a value of the iteration
/// in which it leaves a loop.
bool isLoopExitCopy(const MachineInstr &MI);

/// Whether \p MBB ends in SI_IF or SI_ELSE.
bool endsInDivergentIf(const MachineBasicBlock *MBB);

/// The saved EXEC masks of structured control flow, and the phis that carry
/// them. They belong to the wave, even where lanes join.
DenseSet<Register> findControlMasks(const MachineFunction &MF);

} // namespace burnish

#endif
