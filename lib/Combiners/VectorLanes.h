// Side conditions and builders for td/VectorLanes.td.

#ifndef BURNISH_COMBINERS_VECTORLANES_H
#define BURNISH_COMBINERS_VECTORLANES_H

#include "Combiners/CombineContext.h"

namespace burnish {

/// Whether \p Index is a constant that names a lane of \p Vector.
bool isLaneOf(CombineContext &C, VReg Index, VReg Vector);

/// Whether \p Factor is zero, and the flags of \p Result let that decide the
/// product. An infinite factor would give a NaN, which nnan rules out.
bool isProductZero(CombineContext &C, VReg Result, VReg Factor);

/// Whether \p Copy takes a scalar vector with an undefined lane to VGPRs.
bool copiesPartialVector(CombineContext &C, const MachineInstr &Copy);
void copyDefinedLanes(CombineContext &C, MachineInstr &Copy);

Register buildAtConstantIndex(CombineContext &C, VReg Dst);

} // namespace burnish

#endif
