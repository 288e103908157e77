// Side conditions and builders for td/RegBank/BankRepairs.td.

#ifndef BURNISH_REGBANK_BANKREPAIRS_H
#define BURNISH_REGBANK_BANKREPAIRS_H

#include "Core/CombineContext.h"

namespace burnish {

bool copiesVectorToScalar(CombineContext &C, VReg To, VReg From);
/// Makes the copy \p Copy read the first active lane of its source.
void readFirstLane(CombineContext &C, MachineInstr &Copy);

/// Whether \p Bound is a vector copy of a scalar constant, but not the first
/// that stock would find.
bool isSharedBound(CombineContext &C, VReg Bound);
Register buildSameConstant(CombineContext &C, VReg Constant);

} // namespace burnish

#endif
