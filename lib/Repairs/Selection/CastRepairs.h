// Helpers of td/Repairs/Selection/CastRepairs.td.

#ifndef BURNISH_REPAIRS_SELECTION_CASTREPAIRS_H
#define BURNISH_REPAIRS_SELECTION_CASTREPAIRS_H

#include "Core/CombineContext.h"

namespace burnish {

Register buildFrozenWord(CombineContext &C, VReg Bit);

} // namespace burnish

#endif
