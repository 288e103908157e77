// The helpers of td/BufferOffsets.td.

#ifndef BURNISH_COMBINERS_BUFFEROFFSETS_H
#define BURNISH_COMBINERS_BUFFEROFFSETS_H

#include "Combiners/ConstantPart.h"
#include "Combiners/OffsetOperands.h"

namespace burnish {

/// \name s.buffer.load, with or without an immediate
/// @{
bool matchScalarBufferOffset(CombineContext &C, MachineOperand &Offset,
                             ConstantPart &Part);
bool isLargeConstantOffset(CombineContext &C, MachineOperand &Offset);

/// Makes the load read \p Base, and adds \p Constant to its immediate.
void moveToImmediate(CombineContext &C, MachineOperand &Offset, VReg Base,
                     uint64_t Constant);
/// @}

/// \name The per-lane offset of a raw, struct or typed access
/// @{
bool matchBufferOffset(CombineContext &C, MachineOperand &Offset,
                       ConstantPart &Part);
void applyBufferOffset(CombineContext &C, MachineOperand &Offset,
                       const ConstantPart &Part);
/// @}

/// Whether stock could split \p Offset, the sum that a legalized scalar buffer
/// load reads, into parts that the hardware adds up differently.
bool isUnsafeToSplit(CombineContext &C, MachineOperand &Offset);

} // namespace burnish

#endif
