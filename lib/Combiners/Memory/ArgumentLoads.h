// Side conditions and builders for td/Combiners/Memory/ArgumentLoads.td.

#ifndef BURNISH_COMBINERS_MEMORY_ARGUMENTLOADS_H
#define BURNISH_COMBINERS_MEMORY_ARGUMENTLOADS_H

#include "Core/CombineContext.h"

namespace burnish {

/// Whether the load of \p Result is cheaper as a part of a wider one.
bool sharesArgumentLoad(CombineContext &C, VReg Result);
/// Replaces that load and all the others that share the wider one.
void replaceWithSharedLoad(CombineContext &C, VReg Result);

bool endsInsideDword(CombineContext &C, const MachineInstr &Load);
void loadWholeDwords(CombineContext &C, MachineInstr &Load);

/// Whether \p Load, at \p Offset from an aligned base, could claim more.
bool readsWholeDwords(CombineContext &C, const MachineInstr &Load, VReg Offset);
void markDwordAligned(CombineContext &C, MachineInstr &Load);

bool matchEarlierLoad(CombineContext &C, const MachineInstr &Load,
                      Register &First);

} // namespace burnish

#endif
