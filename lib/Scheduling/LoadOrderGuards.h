// Lets a load under a divergent condition share the wait of earlier loads.

#ifndef BURNISH_SCHEDULING_LOADORDERGUARDS_H
#define BURNISH_SCHEDULING_LOADORDERGUARDS_H

#include "Hardware/AMDGPU.h"
#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/CodeGen/LiveIntervals.h"

namespace burnish {

/// Returns whether \p MF has changed.
bool sinkUsesPastGuardedLoads(MachineFunction &MF, AAResults &Aliases,
                              LiveIntervals &Intervals);

} // namespace burnish

#endif
