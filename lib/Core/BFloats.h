// Roundings to bfloat. In generic MIR, G_FPTRUNC to 16 bits means half.

#ifndef BURNISH_CORE_BFLOATS_H
#define BURNISH_CORE_BFLOATS_H

#include "Core/CombineContext.h"
#include "llvm/IR/IRBuilder.h"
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

/// The bits of a float that rounds to the same bfloat as \p V does, in any
/// mode.
Value *buildOddFloatBits(IRBuilderBase &B, Value *V);

/// The integer \p X as a double: cut off, with the last bit set unless that was
/// exact.
Value *buildOddDouble(IRBuilderBase &B, Value *X, bool IsSigned);

} // namespace burnish

#endif
