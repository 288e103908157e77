// The helpers of td/FloatArithmetic.td.

#ifndef BURNISH_COMBINERS_FLOATARITHMETIC_H
#define BURNISH_COMBINERS_FLOATARITHMETIC_H

#include "Combiners/CombineContext.h"
#include "Hardware/FloatMode.h"

namespace burnish {

bool matchReciprocal(CombineContext &C, VReg Divisor,
                     std::optional<APFloat> &Value);

bool matchJointFactor(CombineContext &C, VReg Dst, VReg Scaled, VReg Inner,
                      VReg Outer, std::optional<APFloat> &Factor);
Register buildRescaled(CombineContext &C, VReg Dst, VReg X,
                       const APFloat &Factor);

bool isIdleAddend(CombineContext &C, const MachineInstr &Sum, VReg Addend);

/// Whether \p X can stand for \p MI, which would quiet and flush it.
bool needsNoCanonicalizing(CombineContext &C, const MachineInstr &MI, VReg X);

struct SourceByte {
  Register Word;
  unsigned Index = 0;
};

bool matchSourceByte(CombineContext &C, const MachineInstr &Conversion,
                     SourceByte &Byte);
Register buildByteConversion(CombineContext &C, const SourceByte &Byte);

bool canFuseScaling(CombineContext &C, VReg Log);
Register buildScaledLog2(CombineContext &C, VReg Log, VReg X);

/// Whether \p Factor is zero, and the flags of \p Result let that decide the
/// product. An infinite factor would give a NaN, which nnan rules out.
bool isProductZero(CombineContext &C, VReg Result, VReg Factor);

} // namespace burnish

#endif
