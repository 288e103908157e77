// Side conditions and builders for td/Combiners/Integer/Expansions.td.

#ifndef BURNISH_COMBINERS_INTEGER_EXPANSIONS_H
#define BURNISH_COMBINERS_INTEGER_EXPANSIONS_H

#include "Core/CombineContext.h"

namespace burnish {

/// Has the stock legalizer expand \p Division, and keeps each multiply-add of
/// the result in one instruction.
void expandDivision(CombineContext &C, MachineInstr &Division);

void expandWideDivision(CombineContext &C, MachineInstr &Division);

Register buildHighProduct(CombineContext &C, VReg X, VReg Y);

Register buildSignWords(CombineContext &C, LLT Ty, VReg Short);

} // namespace burnish

#endif
