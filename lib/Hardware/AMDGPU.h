// AMDGPU's opcodes, special registers, subregister indices, register classes,
// banks and features, numbered as in the LLVM that Burnish was built against.

#ifndef BURNISH_HARDWARE_AMDGPU_H
#define BURNISH_HARDWARE_AMDGPU_H

#include "Hardware/Types.h"
#include "llvm/CodeGen/TargetOpcodes.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"

namespace llvm::AMDGPU {
#include "AMDGPUEnums.inc"
} // namespace llvm::AMDGPU

namespace burnish {
using namespace llvm;
} // namespace burnish

#endif
