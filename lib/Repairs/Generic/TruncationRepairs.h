// Side conditions and builders for td/Repairs/Generic/TruncationRepairs.td.

#ifndef BURNISH_REPAIRS_GENERIC_TRUNCATIONREPAIRS_H
#define BURNISH_REPAIRS_GENERIC_TRUNCATIONREPAIRS_H

#include "Core/CombineContext.h"

namespace burnish {

/// Whether the function has a vector with narrower elements than \p Vector.
bool mayBeTruncated(CombineContext &C, VReg Vector);
Register buildFromExtracts(CombineContext &C, const MachineInstr &Shuffle);

bool givesTruncatableLanes(CombineContext &C, const MachineInstr &Split);
void replaceWithExtracts(CombineContext &C, MachineInstr &Split);

} // namespace burnish

#endif
