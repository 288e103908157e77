// Side conditions and builders for td/Repairs/Generic/PhiRepairs.td.

#ifndef BURNISH_REPAIRS_GENERIC_PHIREPAIRS_H
#define BURNISH_REPAIRS_GENERIC_PHIREPAIRS_H

#include "Core/CombineContext.h"

namespace burnish {

bool matchSiblingInput(CombineContext &C, MachineInstr &Phi,
                       MachineOperand *&Sibling);
void hidePhiInput(CombineContext &C, MachineOperand &Input);

bool matchValueAroundArm(CombineContext &C, const MachineInstr &Phi,
                         Register &Value);

} // namespace burnish

#endif
