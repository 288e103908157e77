// Side conditions and builders for td/Repairs/Machine/OutputRepairs.td.

#ifndef BURNISH_REPAIRS_MACHINE_OUTPUTREPAIRS_H
#define BURNISH_REPAIRS_MACHINE_OUTPUTREPAIRS_H

#include "Core/CombineContext.h"

namespace burnish {

bool clampsUnlikeInputs(const MachineInstr &Max);

void separateClamp(CombineContext &C, MachineInstr &Max);

/// An input of \p Reader whose instruction gives a result of another type.
MachineOperand *findRecastInput(CombineContext &C, MachineInstr &Reader);
void hideRecastInput(CombineContext &C, MachineOperand &Use);

bool leaksRounding(CombineContext &C, const MachineInstr &Round);
void restoreRounding(CombineContext &C, MachineInstr &Round);

} // namespace burnish

#endif
