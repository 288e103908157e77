// Side conditions and builders for td/ClampRepairs.td.

#ifndef BURNISH_COMBINERS_CLAMPREPAIRS_H
#define BURNISH_COMBINERS_CLAMPREPAIRS_H

#include "Combiners/CombineContext.h"

namespace burnish {

bool clampsUnlikeInputs(const MachineInstr &Max);

void separateClamp(CombineContext &C, MachineInstr &Max);

} // namespace burnish

#endif
