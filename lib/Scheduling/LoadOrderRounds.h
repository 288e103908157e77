// Moves loads up within their blocks, so that they share waits.

#ifndef BURNISH_SCHEDULING_LOADORDERROUNDS_H
#define BURNISH_SCHEDULING_LOADORDERROUNDS_H

#include "Hardware/AMDGPU.h"
#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/CodeGen/LiveIntervals.h"

namespace burnish {

class Assignment;

/// Applies \p Rule, and returns whether it fired. \p Intervals is null once
/// registers are allocated.
bool hoistLoads(MachineFunction &MF, StringRef Rule, AAResults &Aliases,
                LiveIntervals *Intervals, Assignment *Assigned = nullptr);

} // namespace burnish

#endif
