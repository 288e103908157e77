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

} // namespace burnish

#endif
