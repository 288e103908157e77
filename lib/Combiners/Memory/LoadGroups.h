// Side conditions and builders for td/Combiners/Memory/LoadGroups.td.

#ifndef BURNISH_COMBINERS_MEMORY_LOADGROUPS_H
#define BURNISH_COMBINERS_MEMORY_LOADGROUPS_H

#include "Core/CombineContext.h"

namespace burnish {

/// These find the load that \p MI should follow.
bool findEarlierScalarLoad(CombineContext &C, MachineInstr &MI,
                           MachineInstr *&Anchor);
bool findDominatingNeighbour(CombineContext &C, MachineInstr &MI,
                             MachineInstr *&Anchor);

/// These move \p MI after \p Anchor, and build its address again there.
void moveBufferConstant(CombineContext &C, MachineInstr &MI,
                        MachineInstr &Anchor);
void moveScalarLoad(CombineContext &C, MachineInstr &MI, MachineInstr &Anchor);

} // namespace burnish

#endif
