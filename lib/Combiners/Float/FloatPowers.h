// The helpers of td/Combiners/Float/FloatPowers.td.

#ifndef BURNISH_COMBINERS_FLOAT_FLOATPOWERS_H
#define BURNISH_COMBINERS_FLOAT_FLOATPOWERS_H

#include "Core/CombineContext.h"

namespace burnish {

bool matchSmallExponent(CombineContext &C, const MachineInstr &Power,
                        int64_t &Count);
Register buildUnscaledPower(CombineContext &C, VReg X, VReg Y);

bool isCheaperAsExponent(CombineContext &C, VReg X, VReg K);
Register buildAsExponent(CombineContext &C, const MachineInstr &Product);

/// Whether \p N fits in 16 signed bits, and has another size.
bool canBecomeShort(CombineContext &C, VReg N);

} // namespace burnish

#endif
