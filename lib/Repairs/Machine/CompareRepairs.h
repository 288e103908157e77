// Side conditions and builders for td/Repairs/Machine/CompareRepairs.td.

#ifndef BURNISH_REPAIRS_MACHINE_COMPAREREPAIRS_H
#define BURNISH_REPAIRS_MACHINE_COMPAREREPAIRS_H

#include "Core/CombineContext.h"

namespace burnish {

/// Whether \p Compare tests a scalar and that another compare may test too.
bool sharesMask(CombineContext &C, const MachineInstr &Compare);
void compareThroughMove(CombineContext &C, MachineInstr &Compare);

} // namespace burnish

#endif
