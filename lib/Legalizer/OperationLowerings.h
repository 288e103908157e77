// Helpers of td/Legalizer/OperationLowerings.td.

#ifndef BURNISH_LEGALIZER_OPERATIONLOWERINGS_H
#define BURNISH_LEGALIZER_OPERATIONLOWERINGS_H

#include "Core/CombineContext.h"

namespace burnish {

void accessAsInteger(CombineContext &C, GMemOperation &Access);

bool isForeignPointer(LLT Ty);

/// The opcode of the atomicrmw that does the same, or 0.
unsigned genericExtremeFor(const GIntrinsic &Call);
void turnIntoAtomicExtreme(CombineContext &C, GIntrinsic &Call);

bool isFirstLane(CombineContext &C, VReg Reg);
void readFirstLane(CombineContext &C, MachineOperand &Use);

/// \p Operation is a select or a compare of 128-bit pointers.
Register buildOnIntegers(CombineContext &C, const MachineInstr &Operation);

void copyStackPointer(CombineContext &C, MachineInstr &Marker);

LLT laneMaskType(CombineContext &C);
void resizeLaneMask(CombineContext &C, MachineInstr &Call);

} // namespace burnish

#endif
