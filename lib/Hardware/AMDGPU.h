// AMDGPU's opcodes, special registers, subregister indices, register classes,
// banks and features, numbered as in the LLVM that Burnish was built against.

#ifndef BURNISH_HARDWARE_AMDGPU_H
#define BURNISH_HARDWARE_AMDGPU_H

#include "Compat/CodeGen.h"
#include "Compat/IR.h"
#include "Hardware/Types.h"

namespace burnish {
using namespace llvm;
} // namespace burnish

#endif
