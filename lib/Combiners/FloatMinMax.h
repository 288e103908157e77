// The helpers of td/FloatMinMax.td.

#ifndef BURNISH_COMBINERS_FLOATMINMAX_H
#define BURNISH_COMBINERS_FLOATMINMAX_H

#include "Analysis/FloatFacts.h"
#include "Combiners/CombineContext.h"

namespace burnish {

bool matchExtremeSelect(CombineContext &C, const MachineInstr &Select,
                        unsigned &Opcode);
Register buildExtreme(CombineContext &C, const MachineInstr &Select,
                      unsigned Opcode);

Register buildUnquieted(CombineContext &C, const MachineInstr &Extreme);

bool isUnitRange(CombineContext &C, VReg Low, VReg High);
bool matchUnitMedian(CombineContext &C, const MachineInstr &Median,
                     Register &X);
Register buildClamp(CombineContext &C, VReg Dst, VReg X);

/// Whether \p Outer and \p Inner, a minimum and a maximum in either order,
/// treat a NaN in \p X as one instruction would.
bool boundsLikeMedian(CombineContext &C, VReg Outer, VReg Inner, VReg X);
bool boundsLikeClamp(CombineContext &C, VReg Outer, VReg Inner, VReg X);
bool isCheaperAsMedian(CombineContext &C, VReg Outer, VReg Inner, VReg Low,
                       VReg High);

/// Whether stock would join \p Outer and \p Inner on the word of the outer
/// one's nnan, and so give another result for a NaN.
bool hasMisleadingNoNaNs(CombineContext &C, VReg Outer, VReg Inner, VReg Bound);

/// \p Position is that of the operand which the inner instruction defines.
bool matchExtremePair(CombineContext &C, const MachineInstr &Outer,
                      unsigned &Position);
Register buildThreeWay(CombineContext &C, const MachineInstr &Outer,
                       unsigned Position);

} // namespace burnish

#endif
