// Side conditions and builders for td/Repairs/Generic/PhiRepairs.td.

#ifndef BURNISH_REPAIRS_GENERIC_PHIREPAIRS_H
#define BURNISH_REPAIRS_GENERIC_PHIREPAIRS_H

#include "Core/CombineContext.h"

namespace burnish {

bool matchValueAroundArm(CombineContext &C, const MachineInstr &Phi,
                         Register &Value);

} // namespace burnish

#endif
