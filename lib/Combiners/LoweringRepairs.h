// Helpers of td/LoweringRepairs.td.

#ifndef BURNISH_COMBINERS_LOWERINGREPAIRS_H
#define BURNISH_COMBINERS_LOWERINGREPAIRS_H

#include "Combiners/CombineContext.h"

namespace burnish {

void accessAsInteger(CombineContext &C, GMemOperation &Access);

/// \p Operation is a select or a compare of 128-bit pointers.
Register buildOnIntegers(CombineContext &C, const MachineInstr &Operation);

void copyStackPointer(CombineContext &C, MachineInstr &Marker);

Register buildWideExtract(CombineContext &C, const GIntrinsic &Call);

LLT laneMaskType(CombineContext &C);
void resizeLaneMask(CombineContext &C, MachineInstr &Call);

/// \p Call is an intrinsic that passes its one input on.
void widenToWord(CombineContext &C, MachineInstr &Call);
/// Casts the result of \p Call, and each input of the same type.
void castToWord(CombineContext &C, MachineInstr &Call);

void splitIntoElements(CombineContext &C, MachineInstr &Operation);
void splitSineAndCosine(CombineContext &C, MachineInstr &Both);

} // namespace burnish

#endif
