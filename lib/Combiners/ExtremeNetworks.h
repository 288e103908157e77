// The side condition and the builder of td/ExtremeNetworks.td.

#ifndef BURNISH_COMBINERS_EXTREMENETWORKS_H
#define BURNISH_COMBINERS_EXTREMENETWORKS_H

#include "Combiners/CombineContext.h"

namespace burnish {

bool hasTooManyPaths(CombineContext &C, const MachineInstr &Extreme);
void hideExtremeInputs(CombineContext &C, MachineInstr &Extreme);

} // namespace burnish

#endif
