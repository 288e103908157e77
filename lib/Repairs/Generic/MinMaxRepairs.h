// The side condition and the builder of td/Repairs/Generic/MinMaxRepairs.td.

#ifndef BURNISH_REPAIRS_GENERIC_MINMAXREPAIRS_H
#define BURNISH_REPAIRS_GENERIC_MINMAXREPAIRS_H

#include "Core/CombineContext.h"

namespace burnish {

bool hasTooManyPaths(CombineContext &C, const MachineInstr &MinMax);
void hideMinMaxInputs(CombineContext &C, MachineInstr &MinMax);

/// Whether stock would join \p Outer and \p Inner on the word of the outer
/// one's nnan, and so give another result for a NaN.
bool hasMisleadingNoNaNs(CombineContext &C, VReg Outer, VReg Inner, VReg Bound);

/// Whether stock could fold \p Compare and the select that reads it
/// into a G_FMINIMUM or a G_FMAXIMUM of another meaning.
bool mayBecomeMinimum(CombineContext &C, const GFCmp &Compare);

} // namespace burnish

#endif
