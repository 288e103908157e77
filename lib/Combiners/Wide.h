// Side conditions and builders for td/Wide.td.

#ifndef BURNISH_COMBINERS_WIDE_H
#define BURNISH_COMBINERS_WIDE_H

#include "Combiners/CombineContext.h"

namespace burnish {

/// Half 0 or 1 of a 64-bit value, taken from its definition where possible.
Register buildHalf(CombineContext &C, VReg Wide, unsigned Half);

bool fitsLowHalf(CombineContext &C, VReg Dst, bool &Signed);
Register buildInLowHalf(CombineContext &C, VReg Dst, bool Signed);
bool matchNarrowCompare(CombineContext &C, VReg Dst,
                        CmpInst::Predicate &Narrow);
Register buildScaledExtension(CombineContext &C, VReg Dst, VReg X);
bool worksInHighHalf(CombineContext &C, const MachineInstr &MI);
Register buildInHighHalf(CombineContext &C, const MachineInstr &MI);
void replaceHalves(CombineContext &C, MachineInstr &Split, VReg Low, VReg High);
Register buildLowHalfOfShift(CombineContext &C, VReg Wide);

} // namespace burnish

#endif
