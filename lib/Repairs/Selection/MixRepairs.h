// Side conditions and builders for td/Repairs/Selection/MixRepairs.td.

#ifndef BURNISH_REPAIRS_SELECTION_MIXREPAIRS_H
#define BURNISH_REPAIRS_SELECTION_MIXREPAIRS_H

#include "Core/CombineContext.h"

namespace burnish {

/// Of a selected mixed-precision multiply-add.
bool addsPositiveZero(const MachineInstr &Mix);
void negateAddend(CombineContext &C, MachineInstr &Mix);

} // namespace burnish

#endif
