// The helpers of td/Combiners/Float/FloatSigns.td.

#ifndef BURNISH_COMBINERS_FLOAT_FLOATSIGNS_H
#define BURNISH_COMBINERS_FLOAT_FLOATSIGNS_H

#include "Core/CombineContext.h"

namespace burnish {

void changeSignOfHighHalf(CombineContext &C, MachineInstr &Split, VReg Changed);

/// \p Rest is the result of \p Y & \p Others.
bool isMaskedMerge(CombineContext &C, const MachineOperand &X,
                   const MachineOperand &Mask, const MachineOperand &Y,
                   const MachineOperand &Others, const MachineOperand &Rest);

} // namespace burnish

#endif
