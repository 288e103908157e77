// Side conditions and builders for td/Combiners/Integer/Shuffles.td.

#ifndef BURNISH_COMBINERS_INTEGER_SHUFFLES_H
#define BURNISH_COMBINERS_INTEGER_SHUFFLES_H

#include "Core/CombineContext.h"

namespace burnish {

/// Whether \p Compare reads only the lane's number, and has the same outcome,
/// \p Holds, for each.
bool matchLaneTest(CombineContext &C, const MachineInstr &Compare, bool &Holds);

/// \p Address is that of a ds_bpermute.
bool matchDppShuffle(CombineContext &C, VReg Address, unsigned &Control);
Register buildDppShuffle(CombineContext &C, VReg X, unsigned Control);

bool matchSwizzle(CombineContext &C, VReg Address, unsigned &Pattern);
Register buildSwizzle(CombineContext &C, VReg X, unsigned Pattern);

} // namespace burnish

#endif
