// Side conditions and builders for td/Combiners/Vector/Phis.td.

#ifndef BURNISH_COMBINERS_VECTOR_PHIS_H
#define BURNISH_COMBINERS_VECTOR_PHIS_H

#include "Core/CombineContext.h"

namespace burnish {

bool isCheaperInDwords(CombineContext &C, const MachineInstr &Phi);
bool isCheaperByLanes(CombineContext &C, const MachineInstr &Phi);
void replaceWithDwordPhis(CombineContext &C, MachineInstr &Phi);

bool splitsGatheredLanes(CombineContext &C, const MachineInstr &Split);
void replaceWithLanes(CombineContext &C, MachineInstr &Split);

} // namespace burnish

#endif
