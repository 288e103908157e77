// How many registers a wave can have before fewer waves fit on a SIMD.

#ifndef BURNISH_HARDWARE_OCCUPANCY_H
#define BURNISH_HARDWARE_OCCUPANCY_H

#include "Hardware/AMDGPU.h"

namespace burnish {

/// The most VGPRs that let as many waves run as \p Used do.
unsigned mostVGPRsLike(const TargetSubtargetInfo &ST, unsigned Used);

/// The same for SGPRs, apart from VCC and the other special ones.
unsigned mostSGPRsLike(const TargetSubtargetInfo &ST, unsigned Used);

} // namespace burnish

#endif
