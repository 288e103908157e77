// Builders for 64-bit integers: their 32-bit parts, and mad64.

#ifndef BURNISH_CORE_WIDEINTEGERS_H
#define BURNISH_CORE_WIDEINTEGERS_H

#include "Core/CombineContext.h"

namespace burnish {

/// Half 0 or 1 of a 64-bit value, taken from its definition where possible.
Register buildHalf(CombineContext &C, VReg Wide, unsigned Half);

void replaceHalves(CombineContext &C, MachineInstr &Split, VReg Low, VReg High);

inline bool isSignedMad64(const MachineInstr &Mad) {
  return Mad.getOpcode() == AMDGPU::G_AMDGPU_MAD_I64_I32;
}

Register buildMad64(CombineContext &C, bool Signed, VReg A, VReg B,
                    VReg Addend);

} // namespace burnish

#endif
