// The helpers of td/Combiners/Float/FloatSigns.td.

#ifndef BURNISH_COMBINERS_FLOAT_FLOATSIGNS_H
#define BURNISH_COMBINERS_FLOAT_FLOATSIGNS_H

#include "Core/CombineContext.h"

namespace burnish {

Register buildCopySignInHalves(CombineContext &C, VReg X, VReg Y);

void changeSignOfHighHalf(CombineContext &C, MachineInstr &Split, VReg Changed);

/// \p Rest is the result of \p Y & \p Others.
bool isMaskedMerge(CombineContext &C, const MachineOperand &X,
                   const MachineOperand &Mask, const MachineOperand &Y,
                   const MachineOperand &Others, const MachineOperand &Rest);
Register buildMaskedMerge(CombineContext &C, VReg Mask, VReg X, VReg Y);

} // namespace burnish

#endif
