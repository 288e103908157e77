// Helpers of td/ArithmeticRepairs.td.

#ifndef BURNISH_COMBINERS_ARITHMETICREPAIRS_H
#define BURNISH_COMBINERS_ARITHMETICREPAIRS_H

#include "Combiners/CombineContext.h"

namespace burnish {

Register buildHighSignExtension(CombineContext &C, VReg X, int64_t Width);
Register buildLongMultiplication(CombineContext &C, VReg X, VReg Y);
Register buildSaturatingConversion(CombineContext &C, const MachineInstr &MI);

/// Replaces \p MI with LLVM's generic expansion of it.
void lowerInPlace(CombineContext &C, MachineInstr &MI);

/// An input of the integer operation \p Reader that the selector could take for
/// a float with a sign modifier.
MachineOperand *findSignChange(CombineContext &C, MachineInstr &Reader);

/// An operand of a selected instruction that reads \p Reg as a float.
MachineOperand *findFloatUse(CombineContext &C, VReg Reg);
void hideFromFloatUses(CombineContext &C, MachineInstr &Extension);

/// Of a selected mixed-precision multiply-add.
bool addsPositiveZero(const MachineInstr &Mix);
void negateAddend(CombineContext &C, MachineInstr &Mix);

} // namespace burnish

#endif
