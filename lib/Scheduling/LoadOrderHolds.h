// Keeps the allocator from reusing a register where that would cost a wait.

#ifndef BURNISH_SCHEDULING_LOADORDERHOLDS_H
#define BURNISH_SCHEDULING_LOADORDERHOLDS_H

#include "Hardware/AMDGPU.h"
#include "llvm/CodeGen/LiveIntervals.h"

namespace burnish {

bool holdLoopInputs(MachineFunction &MF, LiveIntervals &Intervals);
bool holdAroundLaneReads(MachineFunction &MF, LiveIntervals &Intervals);
bool holdStoredData(MachineFunction &MF, LiveIntervals &Intervals);

} // namespace burnish

#endif
