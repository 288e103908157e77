// Side conditions and builders for td/Repairs/Generic/MergeRepairs.td.

#ifndef BURNISH_REPAIRS_GENERIC_MERGEREPAIRS_H
#define BURNISH_REPAIRS_GENERIC_MERGEREPAIRS_H

#include "Core/CombineContext.h"

namespace burnish {

/// Whether the first piece of \p Merge comes from splitting a value of the same
/// size and another type. Later folds may bring the other pieces.
bool rejoinsAsOtherType(CombineContext &C, const GUnmerge &Split,
                        const GMerge &Merge);
void rejoinAsIntegers(CombineContext &C, GMerge &Merge);

/// Whether \p Low and \p High may be truncated elements of one vector, other
/// than its first two in order.
bool areReorderedElements(CombineContext &C, VReg Low, VReg High);

/// Whether stock could fuse \p Short, once extended to \p Wide, into a sum
/// without leave to contract them.
bool isUncontractedProduct(CombineContext &C, VReg Short, VReg Wide);

} // namespace burnish

#endif
