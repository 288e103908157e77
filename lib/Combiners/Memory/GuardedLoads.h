// Side conditions and builders for td/Combiners/Memory/GuardedLoads.td.

#ifndef BURNISH_COMBINERS_MEMORY_GUARDEDLOADS_H
#define BURNISH_COMBINERS_MEMORY_GUARDEDLOADS_H

#include "Core/CombineContext.h"

namespace burnish {

/// Whether \p Phi joins two vectors of short elements, all known, that differ
/// only where the first or the second has just been loaded.
bool differsInLoadedElements(CombineContext &C, const MachineInstr &Phi);
void replaceWithElementPhis(CombineContext &C, MachineInstr &Phi);

} // namespace burnish

#endif
