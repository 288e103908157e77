// Moves the loads of kernel arguments to the entry block.

#ifndef BURNISH_SCHEDULING_LOADORDERENTRY_H
#define BURNISH_SCHEDULING_LOADORDERENTRY_H

#include "Hardware/AMDGPU.h"
#include "llvm/CodeGen/LiveIntervals.h"

namespace burnish {

/// Returns whether \p MF has changed.
bool loadArgumentsAtEntry(MachineFunction &MF, LiveIntervals &Intervals);

} // namespace burnish

#endif
