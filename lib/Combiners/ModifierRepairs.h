// Side conditions and builders for td/ModifierRepairs.td.

#ifndef BURNISH_COMBINERS_MODIFIERREPAIRS_H
#define BURNISH_COMBINERS_MODIFIERREPAIRS_H

#include "Combiners/CombineContext.h"

namespace burnish {

/// An operand of a selected instruction that reads \p Reg as a float.
MachineOperand *findFloatUse(CombineContext &C, VReg Reg);
void hideFromFloatUses(CombineContext &C, MachineInstr &Extension);

/// Of a selected mixed-precision multiply-add.
bool addsPositiveZero(const MachineInstr &Mix);
void negateAddend(CombineContext &C, MachineInstr &Mix);

} // namespace burnish

#endif
