// Side conditions and builders for td/VectorLanes.td.

#ifndef BURNISH_COMBINERS_VECTORLANES_H
#define BURNISH_COMBINERS_VECTORLANES_H

#include "Combiners/CombineContext.h"

namespace burnish {

/// Whether \p Index is a constant that names a lane of \p Vector.
bool isLaneOf(CombineContext &C, VReg Index, VReg Vector);

bool copiesDwordsToVGPRs(CombineContext &C, const MachineInstr &Copy);
bool hasUndefinedLane(CombineContext &C, const MachineInstr &Build);
bool repeatsLane(CombineContext &C, const MachineInstr &Build);
Register buildLaneCopies(CombineContext &C, const MachineInstr &Build);

} // namespace burnish

#endif
