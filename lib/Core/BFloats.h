// How generic MIR says "round to bfloat". G_FPTRUNC to 16 bits means half.

#ifndef BURNISH_CORE_BFLOATS_H
#define BURNISH_CORE_BFLOATS_H

#include "Core/CombineContext.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

namespace burnish {

/// With an s32 result, which no call of it has and stock cannot select, this is
/// a *rounding*: two floats become the nearest bfloats, the first in the low
/// half. A NaN becomes any NaN, and the third operand is unread.
constexpr Intrinsic::ID BFloatRounding = Intrinsic::amdgcn_cvt_sr_pk_bf16_f32;

inline Register buildBFloatRounding(CombineContext &C, VReg Low, VReg High) {
  Register Unread = C.B.buildUndef(I32).getReg(0);
  return C.B.buildIntrinsic(BFloatRounding, {I32})
      .addUse(Low)
      .addUse(High)
      .addUse(Unread)
      .getReg(0);
}

} // namespace burnish

#endif
