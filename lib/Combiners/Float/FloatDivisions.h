// The helpers of td/Combiners/Float/FloatDivisions.td.

#ifndef BURNISH_COMBINERS_FLOAT_FLOATDIVISIONS_H
#define BURNISH_COMBINERS_FLOAT_FLOATDIVISIONS_H

#include "Core/CombineContext.h"

namespace burnish {

bool matchInverse(CombineContext &C, const MachineInstr &Division,
                  std::optional<APFloat> &Inverse);

/// The divisor of \p Division is the square root of \p X.
bool mayUseReciprocalRoot(CombineContext &C, const MachineInstr &Division);
Register buildWithReciprocalRoot(CombineContext &C,
                                 const MachineInstr &Division, VReg X);

/// The exponents of a power of two before a shift, and at most after it.
struct ShiftedPower {
  int Least = 0, Greatest = 0;
};

bool matchShiftedPower(CombineContext &C, const MachineInstr &Shift,
                       const MachineInstr &Conversion, ShiftedPower &Power);
Register buildScaledDown(CombineContext &C, VReg X, VReg Amount,
                         const ShiftedPower &Power);

} // namespace burnish

#endif
