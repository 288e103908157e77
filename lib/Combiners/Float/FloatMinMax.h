// The helpers of td/Combiners/Float/FloatMinMax.td.

#ifndef BURNISH_COMBINERS_FLOAT_FLOATMINMAX_H
#define BURNISH_COMBINERS_FLOAT_FLOATMINMAX_H

#include "Analysis/FloatFacts.h"
#include "Core/CombineContext.h"

namespace burnish {

bool matchMinMaxSelect(CombineContext &C, const MachineInstr &Select,
                       unsigned &Opcode);
Register buildMinMax(CombineContext &C, const MachineInstr &Select,
                     unsigned Opcode);

bool matchUnitMedian(CombineContext &C, const MachineInstr &Median,
                     Register &X);

/// Whether \p Outer and \p Inner, a minimum and a maximum in either order,
/// treat a NaN in \p X as one instruction would.
bool boundsLikeMedian(CombineContext &C, VReg Outer, VReg Inner, VReg X);
bool boundsLikeClamp(CombineContext &C, VReg Outer, VReg Inner, VReg X);
bool isCheaperAsMedian(CombineContext &C, VReg Outer, VReg Inner, VReg Low,
                       VReg High);

/// Whether the instruction that defines \p Input can join the one that reads
/// it.
bool canJoinThreeWay(CombineContext &C, const MachineOperand &Input);

/// \p Position is that of the input which joins.
Register buildThreeWay(CombineContext &C, const MachineInstr &Outer,
                       unsigned Position);
/// Whether \p Extreme could be part of a three-way instruction, but for the
/// canonicalizes that the legalizer will give it.
bool wouldCanonicalize(CombineContext &C, VReg Extreme);

} // namespace burnish

#endif
