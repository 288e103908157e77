// Side conditions and builders for td/Combiners/Vector/VectorLanes.td.

#ifndef BURNISH_COMBINERS_VECTOR_VECTORLANES_H
#define BURNISH_COMBINERS_VECTOR_VECTORLANES_H

#include "Core/CombineContext.h"

namespace burnish {

bool copiesDwordsToVGPRs(CombineContext &C, const MachineInstr &Copy);
bool hasUndefinedLane(CombineContext &C, const MachineInstr &Build);
bool repeatsLane(CombineContext &C, const MachineInstr &Build);
Register buildLaneCopies(CombineContext &C, const MachineInstr &Build);

bool isUnitInEachHalf(CombineContext &C, VReg Vector);
Register buildReciprocals(CombineContext &C, const MachineInstr &Division);

} // namespace burnish

#endif
