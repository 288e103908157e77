// What si-wqm may do to a function, long after selection.

#ifndef BURNISH_ANALYSIS_WHOLEWAVE_H
#define BURNISH_ANALYSIS_WHOLEWAVE_H

#include "Hardware/AMDGPU.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/CodeGen/MachineFunction.h"

namespace burnish {

/// Whether si-wqm may run some instruction of \p MF in lanes that did not take
/// its branch. It does so to all that a whole-wave value is computed from.
bool mayRunInactiveLanes(const MachineFunction &MF);

/// Every register that a strict value is computed from, once it is selected.
/// What set.inactive gives the active lanes is not itself computed in all of
/// them.
SetVector<Register> findStrictInputs(const MachineFunction &MF,
                                     bool OnlyWholeWave);

inline bool entersStrictMode(const MachineInstr &MI) {
  return is_contained({AMDGPU::ENTER_STRICT_WWM, AMDGPU::ENTER_STRICT_WQM},
                      MI.getOpcode());
}

inline bool exitsStrictMode(const MachineInstr &MI) {
  return is_contained({AMDGPU::EXIT_STRICT_WWM, AMDGPU::EXIT_STRICT_WQM},
                      MI.getOpcode());
}

} // namespace burnish

#endif
