// Side conditions and builders for td/Repairs/Selection/ConstantBusRepairs.td.

#ifndef BURNISH_REPAIRS_SELECTION_CONSTANTBUSREPAIRS_H
#define BURNISH_REPAIRS_SELECTION_CONSTANTBUSREPAIRS_H

#include "Core/CombineContext.h"

namespace burnish {

bool foldsTooManyScalars(CombineContext &C, MachineInstr &Reader);
void moveSignChangesToVGPRs(CombineContext &C, MachineInstr &Reader);

} // namespace burnish

#endif
