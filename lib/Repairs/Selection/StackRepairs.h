// Side conditions and builders for td/Repairs/Selection/StackRepairs.td.

#ifndef BURNISH_REPAIRS_SELECTION_STACKREPAIRS_H
#define BURNISH_REPAIRS_SELECTION_STACKREPAIRS_H

#include "Core/CombineContext.h"

namespace burnish {

void expandDynamicAllocation(CombineContext &C, MachineInstr &Allocation);

} // namespace burnish

#endif
