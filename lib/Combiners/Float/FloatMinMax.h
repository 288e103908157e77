// The helpers of td/Combiners/Float/FloatMinMax.td.

#ifndef BURNISH_COMBINERS_FLOAT_FLOATMINMAX_H
#define BURNISH_COMBINERS_FLOAT_FLOATMINMAX_H

#include "Analysis/FloatFacts.h"
#include "Core/CombineContext.h"

namespace burnish {

bool matchExtremeSelect(CombineContext &C, const MachineInstr &Select,
                        unsigned &Opcode);
Register buildExtreme(CombineContext &C, const MachineInstr &Select,
                      unsigned Opcode);

Register buildUnquieted(CombineContext &C, const MachineInstr &Extreme);

bool matchUnitMedian(CombineContext &C, const MachineInstr &Median,
                     Register &X);
Register buildClamp(CombineContext &C, VReg Dst, VReg X);

/// Whether \p Outer and \p Inner, a minimum and a maximum in either order,
/// treat a NaN in \p X as one instruction would.
bool boundsLikeMedian(CombineContext &C, VReg Outer, VReg Inner, VReg X);
bool boundsLikeClamp(CombineContext &C, VReg Outer, VReg Inner, VReg X);
bool isCheaperAsMedian(CombineContext &C, VReg Outer, VReg Inner, VReg Low,
                       VReg High);

/// \p Position is that of the operand which the inner instruction defines.
bool matchExtremePair(CombineContext &C, const MachineInstr &Outer,
                      unsigned &Position);
Register buildThreeWay(CombineContext &C, const MachineInstr &Outer,
                       unsigned Position);

} // namespace burnish

#endif
