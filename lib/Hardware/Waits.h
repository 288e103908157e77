// The operand of s_waitcnt, as llvm-mc encodes it.

#ifndef BURNISH_HARDWARE_WAITS_H
#define BURNISH_HARDWARE_WAITS_H

#include "Hardware/AMDGPU.h"

namespace burnish {

/// vmcnt(0), before gfx11. From gfx10 lgkmcnt has two more bits.
inline int64_t waitForVectorMemory(const TargetSubtargetInfo &ST) {
  return ST.hasFeature(AMDGPU::FeatureGfx10Insts) ? 0x3f70 : 0x0f70;
}

} // namespace burnish

#endif
