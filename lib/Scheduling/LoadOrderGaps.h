// Keeps other values out of the SGPRs that a load fills for nothing.

#ifndef BURNISH_SCHEDULING_LOADORDERGAPS_H
#define BURNISH_SCHEDULING_LOADORDERGAPS_H

#include "Hardware/AMDGPU.h"
#include "llvm/CodeGen/LiveIntervals.h"

namespace burnish {

bool holdUnreadDwords(MachineFunction &MF, LiveIntervals &Intervals);

} // namespace burnish

#endif
