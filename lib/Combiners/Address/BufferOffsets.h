// The helpers of td/Combiners/Address/BufferOffsets.td.

#ifndef BURNISH_COMBINERS_ADDRESS_BUFFEROFFSETS_H
#define BURNISH_COMBINERS_ADDRESS_BUFFEROFFSETS_H

#include "Core/ConstantPart.h"
#include "Core/OffsetOperands.h"

namespace burnish {

/// \name s.buffer.load, with or without an immediate
/// @{
bool matchScalarBufferOffset(CombineContext &C, MachineOperand &Offset,
                             ConstantPart &Part);
bool isLargeConstantOffset(CombineContext &C, MachineOperand &Offset);

/// @}

/// \name The per-lane offset of a raw, struct or typed access
/// @{
bool matchBufferOffset(CombineContext &C, MachineOperand &Offset,
                       ConstantPart &Part);
void applyBufferOffset(CombineContext &C, MachineOperand &Offset,
                       const ConstantPart &Part);
/// @}

} // namespace burnish

#endif
