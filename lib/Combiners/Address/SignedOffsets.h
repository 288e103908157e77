// The helpers of td/Combiners/Address/SignedOffsets.td.

#ifndef BURNISH_COMBINERS_ADDRESS_SIGNEDOFFSETS_H
#define BURNISH_COMBINERS_ADDRESS_SIGNEDOFFSETS_H

#include "Core/CombineContext.h"

namespace burnish {

/// Whether only accesses read \p Address, and they would add \p Offset to
/// \p Base on the vector unit.
bool paysToLowerBase(CombineContext &C, VReg Address, VReg Base, VReg Offset);

/// \p Base - 2^31, once for the function.
Register shareLoweredBase(CombineContext &C, VReg Base);
/// \p Offset + 2^31.
Register buildRaisedOffset(CombineContext &C, VReg Offset);

} // namespace burnish

#endif
