// Side conditions and builders for td/Repairs/Selection/ExtractRepairs.td.

#ifndef BURNISH_REPAIRS_SELECTION_EXTRACTREPAIRS_H
#define BURNISH_REPAIRS_SELECTION_EXTRACTREPAIRS_H

#include "Core/CombineContext.h"

namespace burnish {

Register buildHighSignExtension(CombineContext &C, VReg X, int64_t Width);

bool fillsWholeRegisters(CombineContext &C, VReg Dst, VReg W);
Register buildExtractAsShift(CombineContext &C, VReg Dst);

Register buildWideExtract(CombineContext &C, const GIntrinsic &Call);

} // namespace burnish

#endif
