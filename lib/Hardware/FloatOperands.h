// Which operands of generic instructions are floats, whose sign the selected
// instruction can change for nothing.

#ifndef BURNISH_HARDWARE_FLOATOPERANDS_H
#define BURNISH_HARDWARE_FLOATOPERANDS_H

#include "Hardware/AMDGPU.h"
#include "llvm/CodeGen/MachineOperand.h"

namespace burnish {

/// What each result and parameter of an intrinsic is made of. An overloaded
/// float counts as Float.
SmallVector<SignatureEntry::IITDescriptorKind, 8>
findElementKinds(Intrinsic::ID ID);
bool isFloat(SignatureEntry::IITDescriptorKind Kind);

/// False for any operand that is not known to be a float.
bool isFloatOperand(const MachineOperand &Use);

} // namespace burnish

#endif
