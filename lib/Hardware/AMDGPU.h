// AMDGPU's opcodes, special registers, subregister indices, register classes,
// banks and features, numbered as in the LLVM that Burnish was built against,
// and the types of its common registers.

#ifndef BURNISH_HARDWARE_AMDGPU_H
#define BURNISH_HARDWARE_AMDGPU_H

#include "llvm/CodeGen/TargetOpcodes.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/CodeGenTypes/LowLevelType.h"

namespace llvm::AMDGPU {
#include "AMDGPUEnums.inc"
} // namespace llvm::AMDGPU

namespace burnish {
using namespace llvm;

constexpr LLT S1 = LLT::scalar(1);
constexpr LLT S16 = LLT::scalar(16);
constexpr LLT S32 = LLT::scalar(32);
constexpr LLT S64 = LLT::scalar(64);
} // namespace burnish

#endif
