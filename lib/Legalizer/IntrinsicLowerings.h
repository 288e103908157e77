// Side conditions and builders for td/Legalizer/IntrinsicLowerings.td.

#ifndef BURNISH_LEGALIZER_INTRINSICLOWERINGS_H
#define BURNISH_LEGALIZER_INTRINSICLOWERINGS_H

#include "Core/CombineContext.h"

namespace burnish {

Register buildReversal(CombineContext &C, VReg Vector);
Register buildSplice(CombineContext &C, const GIntrinsic &Call);
Register buildSubvectorAccess(CombineContext &C, const MachineInstr &Access);

Register buildFixedPointProduct(CombineContext &C, const MachineInstr &Product);
/// The size in which the scaled dividend can be divided without overflow.
unsigned dividendBits(CombineContext &C, const MachineInstr &Quotient);
Register buildFixedPointQuotient(CombineContext &C,
                                 const MachineInstr &Quotient);

Register buildCarrylessProduct(CombineContext &C, VReg X, VReg Y);

void turnIntoFill(CombineContext &C, GIntrinsic &Call);

} // namespace burnish

#endif
