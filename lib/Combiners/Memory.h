// Side conditions and builders for td/Memory.td.

#ifndef BURNISH_COMBINERS_MEMORY_H
#define BURNISH_COMBINERS_MEMORY_H

#include "Combiners/CombineContext.h"

namespace burnish {

bool isDwordCopy(CombineContext &C, const MachineInstr &Copy);
void replaceWithWideAccesses(CombineContext &C, MachineInstr &Copy);

bool isBetterAligned(CombineContext &C, const MachineInstr &Access);
void markAligned(CombineContext &C, MachineInstr &Access);

bool isMisalignedForLDS(CombineContext &C, const GLoadStore &Access);
void accessInAlignedPieces(CombineContext &C, GLoadStore &Access);

} // namespace burnish

#endif
