// The helpers of td/Combiners/Float/FloatArithmetic.td.

#ifndef BURNISH_COMBINERS_FLOAT_FLOATARITHMETIC_H
#define BURNISH_COMBINERS_FLOAT_FLOATARITHMETIC_H

#include "Core/CombineContext.h"
#include "Hardware/FloatMode.h"

namespace burnish {

bool matchReciprocal(CombineContext &C, VReg Divisor,
                     std::optional<APFloat> &Value);

bool matchJointFactor(CombineContext &C, VReg Inner, VReg Outer,
                      std::optional<APFloat> &Factor);
/// Whether \p Scaled dies once its factor has moved into each of its readers.
bool isOnlyRescaled(CombineContext &C, VReg Scaled);

/// Both take a zero of either sign. The first also takes a splat of one.
bool isFloatZero(CombineContext &C, VReg Reg);
bool isScalarZero(CombineContext &C, VReg Reg);

/// Whether \p X can stand for \p MI, which would quiet and flush it.
bool needsNoCanonicalizing(CombineContext &C, const MachineInstr &MI, VReg X);

struct SourceByte {
  Register Word;
  unsigned Index = 0;
};

bool matchSourceByte(CombineContext &C, const MachineInstr &Conversion,
                     SourceByte &Byte);
Register buildByteConversion(CombineContext &C, const SourceByte &Byte);

bool canFuseScaling(CombineContext &C, VReg X);
Register buildScaledLog2(CombineContext &C, VReg Log, VReg X);

/// Whether \p Select and \p Back scale what \p Compare finds too small for
/// v_exp.
bool isExp2Scaling(CombineContext &C, const MachineInstr &Compare,
                   const MachineInstr &Select, VReg Back);
/// \p X as an integer, or the nearest one if it is out of range.
Register buildWholePart(CombineContext &C, VReg X);

} // namespace burnish

#endif
