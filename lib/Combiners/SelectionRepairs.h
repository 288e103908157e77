// Helpers of td/SelectionRepairs.td.

#ifndef BURNISH_COMBINERS_SELECTIONREPAIRS_H
#define BURNISH_COMBINERS_SELECTIONREPAIRS_H

#include "Combiners/Hiding.h"

namespace burnish {

Register buildSignedHighByte(CombineContext &C, VReg X);

bool foldsTooManyScalars(CombineContext &C, MachineInstr &Reader);
void moveSignChangesToVGPRs(CombineContext &C, MachineInstr &Reader);

/// Whether stock could fold \p Compare and the select that reads it
/// into a G_FMINIMUM or a G_FMAXIMUM of another meaning.
bool mayBecomeMinimum(CombineContext &C, const GFCmp &Compare);

bool becomesPartOfSequence(CombineContext &C, VReg Reg, unsigned Depth = 0);

} // namespace burnish

#endif
