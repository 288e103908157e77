// The helpers of td/Combiners/Float/FloatSigns.td.

#ifndef BURNISH_COMBINERS_FLOAT_FLOATSIGNS_H
#define BURNISH_COMBINERS_FLOAT_FLOATSIGNS_H

#include "Core/CombineContext.h"

namespace burnish {

/// Whether a copysign of \p X and \p Y could skip the operation that gives one.
bool hasSimplerInputs(CombineContext &C, VReg X, VReg Y);

void changeSignOfHighHalf(CombineContext &C, MachineInstr &Split, VReg Changed);

/// \p Rest is the result of \p Y & \p Others.
bool isMaskedMerge(CombineContext &C, const MachineOperand &X,
                   const MachineOperand &Mask, const MachineOperand &Y,
                   const MachineOperand &Others, const MachineOperand &Rest);

bool areOppositeMasks(CombineContext &C, VReg Mask, VReg Others);
bool isPrivateVectorLogic(CombineContext &C, VReg Input, VReg Reader);
APInt maskAsWord(CombineContext &C, VReg Mask);

/// A value of type \p Ty with the sign of \p Y.
Register buildTopBits(CombineContext &C, LLT Ty, VReg Y);
Register buildCopiedSigns(CombineContext &C, VReg X, VReg Y);

} // namespace burnish

#endif
