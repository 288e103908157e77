// Side conditions and builders for td/StackRepairs.td.

#ifndef BURNISH_COMBINERS_STACKREPAIRS_H
#define BURNISH_COMBINERS_STACKREPAIRS_H

#include "Combiners/CombineContext.h"

namespace burnish {

void expandDynamicAllocation(CombineContext &C, MachineInstr &Allocation);

} // namespace burnish

#endif
