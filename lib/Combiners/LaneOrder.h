// Side conditions and builders for td/LaneOrder.td.

#ifndef BURNISH_COMBINERS_LANEORDER_H
#define BURNISH_COMBINERS_LANEORDER_H

#include "Combiners/CombineContext.h"

namespace burnish {

/// Whether the function has a vector with narrower elements than \p Vector.
bool mayBeTruncated(CombineContext &C, VReg Vector);
Register buildFromExtracts(CombineContext &C, const MachineInstr &Shuffle);

bool givesTruncatableLanes(CombineContext &C, const MachineInstr &Split);
void replaceWithExtracts(CombineContext &C, MachineInstr &Split);

} // namespace burnish

#endif
