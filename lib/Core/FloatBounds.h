// Questions about the minima and maxima that bound a float.

#ifndef BURNISH_CORE_FLOATBOUNDS_H
#define BURNISH_CORE_FLOATBOUNDS_H

#include "Core/CombineContext.h"

namespace burnish {

bool isUnitRange(CombineContext &C, VReg Low, VReg High);
bool isNumber(CombineContext &C, const MachineInstr &Reader, VReg X);
bool isMinimum(const MachineInstr &MI);
bool isMaximum(const MachineInstr &MI);

} // namespace burnish

#endif
