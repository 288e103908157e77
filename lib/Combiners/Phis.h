// Side conditions and builders for td/Phis.td.

#ifndef BURNISH_COMBINERS_PHIS_H
#define BURNISH_COMBINERS_PHIS_H

#include "Combiners/CombineContext.h"

namespace burnish {

bool isCheaperInDwords(CombineContext &C, const MachineInstr &Phi);
bool isCheaperByLanes(CombineContext &C, const MachineInstr &Phi);
void replaceWithDwordPhis(CombineContext &C, MachineInstr &Phi);

bool matchValueAroundArm(CombineContext &C, const MachineInstr &Phi,
                         Register &Value);

bool splitsGatheredLanes(CombineContext &C, const MachineInstr &Split);
void replaceWithLanes(CombineContext &C, MachineInstr &Split);

} // namespace burnish

#endif
