// What si-wqm may do to a function, long after selection.

#ifndef BURNISH_ANALYSIS_WHOLEWAVE_H
#define BURNISH_ANALYSIS_WHOLEWAVE_H

#include "Hardware/AMDGPU.h"
#include "llvm/CodeGen/MachineFunction.h"

namespace burnish {

/// Whether si-wqm may run some instruction of \p MF in lanes that did not take
/// its branch. It does so to all that a whole-wave value is computed from.
bool mayRunInactiveLanes(const MachineFunction &MF);

} // namespace burnish

#endif
