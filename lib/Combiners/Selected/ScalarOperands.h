// Side conditions and builders for td/Combiners/Selected/ScalarOperands.td.

#ifndef BURNISH_COMBINERS_SELECTED_SCALAROPERANDS_H
#define BURNISH_COMBINERS_SELECTED_SCALAROPERANDS_H

#include "Core/CombineContext.h"
#include "Core/ConstantBus.h"

namespace burnish {

bool isPartOfScalarCopy(CombineContext &C, const MachineOperand &Part);
Register buildScalarPart(CombineContext &C, const MachineOperand &Part);

bool matchPairReaders(CombineContext &C, const MachineOperand &Copy,
                      const MachineOperand &Pair, Readers &Found);

bool isScalarAddend(CombineContext &C, const MachineInstr &Pair);
Register buildScalarAddend(CombineContext &C, VReg Low);

/// Finds the readers of \p Copy that can take only one of their scalars as it
/// is, and should take this one.
bool matchRarerScalar(CombineContext &C, const MachineOperand &Copy,
                      const MachineOperand &Scalar, Readers &Found);

} // namespace burnish

#endif
