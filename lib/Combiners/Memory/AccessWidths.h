// Side conditions and builders for td/Combiners/Memory/AccessWidths.td.

#ifndef BURNISH_COMBINERS_MEMORY_ACCESSWIDTHS_H
#define BURNISH_COMBINERS_MEMORY_ACCESSWIDTHS_H

#include "Core/CombineContext.h"

namespace burnish {

/// Whether the memcpy or memset \p MI is long and aligned enough.
bool allowsWideAccesses(CombineContext &C, const MachineInstr &MI);
/// Whether \p MI is a memcpy that can move two bytes at a time, and no more.
bool copiesHalves(CombineContext &C, const MachineInstr &MI);
void replaceWithWideAccesses(CombineContext &C, MachineInstr &Copy);
void replaceWithWideStores(CombineContext &C, MachineInstr &Fill);

bool isRaggedVectorAccess(CombineContext &C, const GLoadStore &Access);
void accessInDwords(CombineContext &C, GLoadStore &Access);

bool canLoadElementAsScalar(CombineContext &C, const GLoad &Load,
                            const MachineInstr &Extract);
bool isCheaperAsDword(CombineContext &C, const GLoad &Load, VReg Index);
Register buildElementLoad(CombineContext &C, GLoad &Load, VReg Index);

bool canLoadFourthDword(CombineContext &C, const GLoad &Load);
Register buildFromFourDwords(CombineContext &C, const GLoad &Load);

bool isBetterAligned(CombineContext &C, const MachineInstr &Access);
void markAligned(CombineContext &C, MachineInstr &Access);

} // namespace burnish

#endif
