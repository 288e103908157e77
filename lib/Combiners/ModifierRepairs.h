// Side conditions and builders for td/ModifierRepairs.td.

#ifndef BURNISH_COMBINERS_MODIFIERREPAIRS_H
#define BURNISH_COMBINERS_MODIFIERREPAIRS_H

#include "Combiners/CombineContext.h"

namespace burnish {

/// An input of the integer operation \p Reader that the selector could take for
/// a float with a sign modifier.
MachineOperand *findSignChange(CombineContext &C, MachineInstr &Reader);

/// An operand of a selected instruction that reads \p Reg as a float.
MachineOperand *findFloatUse(CombineContext &C, VReg Reg);
void hideFromFloatUses(CombineContext &C, MachineInstr &Extension);

/// Of a selected mixed-precision multiply-add.
bool addsPositiveZero(const MachineInstr &Mix);
void negateAddend(CombineContext &C, MachineInstr &Mix);

/// An operand of a vector integer operation that reads \p Reg or a copy of it.
MachineOperand *findIntegerReader(CombineContext &C, VReg Reg);
void changeSignWithLogic(CombineContext &C, const MachineInstr &Change);

} // namespace burnish

#endif
