// Helpers of td/Legalizer/OperationLowerings.td.

#ifndef BURNISH_LEGALIZER_OPERATIONLOWERINGS_H
#define BURNISH_LEGALIZER_OPERATIONLOWERINGS_H

#include "Core/CombineContext.h"

namespace burnish {

void accessAsInteger(CombineContext &C, GMemOperation &Access);

/// \p Operation is a select or a compare of 128-bit pointers.
Register buildOnIntegers(CombineContext &C, const MachineInstr &Operation);

void copyStackPointer(CombineContext &C, MachineInstr &Marker);

LLT laneMaskType(CombineContext &C);
void resizeLaneMask(CombineContext &C, MachineInstr &Call);

} // namespace burnish

#endif
