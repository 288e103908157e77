// Helpers of td/Legalizer/ArithmeticLowerings.td.

#ifndef BURNISH_LEGALIZER_ARITHMETICLOWERINGS_H
#define BURNISH_LEGALIZER_ARITHMETICLOWERINGS_H

#include "Core/CombineContext.h"

namespace burnish {

Register buildSaturatingConversion(CombineContext &C, const MachineInstr &MI);

/// Replaces \p MI with LLVM's generic expansion of it.
void lowerInPlace(CombineContext &C, MachineInstr &MI);

void splitSineAndCosine(CombineContext &C, MachineInstr &Both);
void splitFraction(CombineContext &C, MachineInstr &Both);

bool dividesByWidePower(CombineContext &C, const MachineInstr &Division);
Register buildDivisionByPower(CombineContext &C, const MachineInstr &Division);

} // namespace burnish

#endif
