// Side conditions and builders for td/Combiners/Memory/AccessWidths.td.

#ifndef BURNISH_COMBINERS_MEMORY_ACCESSWIDTHS_H
#define BURNISH_COMBINERS_MEMORY_ACCESSWIDTHS_H

#include "Core/CombineContext.h"

namespace burnish {

bool isDwordCopy(CombineContext &C, const MachineInstr &Copy);
void replaceWithWideAccesses(CombineContext &C, MachineInstr &Copy);

bool isBetterAligned(CombineContext &C, const MachineInstr &Access);
void markAligned(CombineContext &C, MachineInstr &Access);

} // namespace burnish

#endif
