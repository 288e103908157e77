// Side conditions and builders for td/Repairs/Selection/SignRepairs.td.

#ifndef BURNISH_REPAIRS_SELECTION_SIGNREPAIRS_H
#define BURNISH_REPAIRS_SELECTION_SIGNREPAIRS_H

#include "Core/CombineContext.h"

namespace burnish {

/// An input of \p Reader that is no float, and that the selector could still
/// take for one with a sign modifier.
MachineOperand *findSignChange(CombineContext &C, MachineInstr &Reader);

/// Whether the selector may find a negation behind the low half of \p Pair.
bool mayNegateLowHalf(CombineContext &C, VReg Pair);

/// An operand of a vector integer operation that reads \p Reg or a copy of it.
MachineOperand *findIntegerReader(CombineContext &C, VReg Reg);
void changeSignWithLogic(CombineContext &C, MachineInstr &Change);

} // namespace burnish

#endif
