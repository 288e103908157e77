// Which operands of generic instructions are floats, whose sign the selected
// instruction can change for nothing.

#ifndef BURNISH_HARDWARE_FLOATOPERANDS_H
#define BURNISH_HARDWARE_FLOATOPERANDS_H

#include "Hardware/AMDGPU.h"
#include "llvm/CodeGen/MachineOperand.h"

namespace burnish {

/// False for any operand that is not known to be a float.
bool isFloatOperand(const MachineOperand &Use);

} // namespace burnish

#endif
