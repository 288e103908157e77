// Helpers of td/Combiners/Selected/LaneMaskMerges.td.

#ifndef BURNISH_COMBINERS_SELECTED_LANEMASKMERGES_H
#define BURNISH_COMBINERS_SELECTED_LANEMASKMERGES_H

#include "Core/CombineContext.h"

namespace burnish {

/// What is known of a lane mask.
enum class MaskBits : uint8_t { Any, Undefined, None, All, OnlyActive };

/// Active lanes take their bit from New, and the others from Old.
struct MaskMerge {
  Register Old, New;
  MaskBits OldLanes = MaskBits::Any, NewLanes = MaskBits::Any;
};

bool matchMaskMerge(CombineContext &C, VReg Dst, MaskMerge &Merge);
Register buildMaskMerge(CombineContext &C, const MaskMerge &Merge);

bool repeatsMaskMerge(CombineContext &C, VReg Dst);

struct FusedLogic {
  unsigned Opcode = 0;
  Register A, B;
};
bool matchFusedLogic(CombineContext &C, const MachineInstr &Logic,
                     FusedLogic &Fused);

} // namespace burnish

#endif
