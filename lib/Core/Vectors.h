// Questions about the elements of generic vectors, and builders that split
// them.

#ifndef BURNISH_CORE_VECTORS_H
#define BURNISH_CORE_VECTORS_H

#include "Core/CombineContext.h"

namespace burnish {

void splitIntoElements(CombineContext &C, MachineInstr &Operation);

/// Whether \p Reg is a vector of pointers, other than buffer descriptors.
bool isAddressVector(CombineContext &C, VReg Reg);

Register buildCastThroughIntegers(CombineContext &C, LLT Ty, VReg X);

APInt demandedLanes(CombineContext &C, VReg Reg, unsigned LaneBits);

/// Whether \p Index is a constant that names a lane of \p Vector.
bool isLaneOf(CombineContext &C, VReg Index, VReg Vector);

/// Whether \p Reg is an implicit definition, or a truncation of one.
bool isUndefinedValue(CombineContext &C, VReg Reg);

} // namespace burnish

#endif
