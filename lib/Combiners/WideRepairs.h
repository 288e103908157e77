// Side conditions and builders for td/WideRepairs.td.

#ifndef BURNISH_COMBINERS_WIDEREPAIRS_H
#define BURNISH_COMBINERS_WIDEREPAIRS_H

#include "Combiners/CombineContext.h"

namespace burnish {

/// Whether the elements of \p Reg are wider than a register, and do not fill
/// their last one.
bool hasOddWidth(CombineContext &C, VReg Reg);

Register buildLoadThenExtend(CombineContext &C, const GExtLoad &Load);
Register buildWiderExtension(CombineContext &C, const GCastOp &Extension);
Register buildWordCount(CombineContext &C, const MachineInstr &Count);

/// Whether the legalizer lacks a rule for the high half of \p Product.
bool lacksHighHalf(CombineContext &C, const MachineInstr &Product);
Register buildUnsignedHighHalf(CombineContext &C, const MachineInstr &Product);
void lowerCheckedProduct(CombineContext &C, MachineInstr &Product);

void castAccessToInteger(CombineContext &C, MachineInstr &Access);

} // namespace burnish

#endif
