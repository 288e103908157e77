// Side conditions and builders for td/Repairs/Generic/MathRepairs.td.

#ifndef BURNISH_REPAIRS_GENERIC_MATHREPAIRS_H
#define BURNISH_REPAIRS_GENERIC_MATHREPAIRS_H

#include "Core/CombineContext.h"

namespace burnish {

/// Whether \p X has 32-bit elements that arithmetic may read as denormals.
bool mayBeFloatDenormal(CombineContext &C, VReg X);
Register buildScaledLogarithm(CombineContext &C, const MachineInstr &Log);

/// Whether stock's expansion may be given a base that it gets wrong.
bool mayBeNegativeBase(CombineContext &C, const MachineInstr &Power);
Register buildSignedPower(CombineContext &C, const MachineInstr &Power);
Register buildIntegerPower(CombineContext &C, const MachineInstr &Power);

} // namespace burnish

#endif
