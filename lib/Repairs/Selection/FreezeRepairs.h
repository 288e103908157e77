// Side conditions and builders for td/Repairs/Selection/FreezeRepairs.td.

#ifndef BURNISH_REPAIRS_SELECTION_FREEZEREPAIRS_H
#define BURNISH_REPAIRS_SELECTION_FREEZEREPAIRS_H

#include "Core/CombineContext.h"

namespace burnish {

/// An undef whose bits only copies take into \p Whole, if there is one.
Register findUndefinedPart(CombineContext &C, VReg Whole);
void replaceWithZeros(CombineContext &C, Register Undefined);

} // namespace burnish

#endif
