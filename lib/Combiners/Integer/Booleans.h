// Helpers of td/Combiners/Integer/Booleans.td.

#ifndef BURNISH_COMBINERS_INTEGER_BOOLEANS_H
#define BURNISH_COMBINERS_INTEGER_BOOLEANS_H

#include "Core/CombineContext.h"

namespace burnish {

/// The jump that follows a conditional branch; null if it falls through.
MachineInstr *elseBranch(MachineInstr &Branch);
void swapBranch(CombineContext &C, MachineInstr &Branch, VReg Condition);

bool isComparedVector(CombineContext &C, VReg Booleans);
Register buildFrozenLanes(CombineContext &C, VReg Booleans);
/// Whether \p Bit will be a lane mask if it is divergent.
bool isComputedBoolean(CombineContext &C, VReg Bit);
bool isReadByLogic(CombineContext &C, VReg Bit);
Register buildBitTest(CombineContext &C, VReg Word);

Register buildBooleanEquality(CombineContext &C, const MachineInstr &Compare);

/// Whether the G_XOR that defines \p Not negates a condition.
bool isNegation(CombineContext &C, VReg Not);
void swapSelect(CombineContext &C, MachineInstr &Select, VReg Opposite);

bool isLaneMask(CombineContext &C, VReg Reg);
Register buildEmptyMask(CombineContext &C);

/// All ones if bit 0 of \p Scalar is set, and otherwise zero.
Register laneMaskOf(CombineContext &C, VReg Scalar);

/// 1 if an active lane is set in \p Mask, and otherwise 0.
Register buildScalarCompareMask(CombineContext &C, const MachineInstr &Compare);
Register buildAnyLaneTest(CombineContext &C, VReg Mask);

/// Whether the next scalar select, \p Twin, has the condition of \p Select, and
/// SCC is overwritten between the two.
bool findSeparatedTwin(CombineContext &C, MachineInstr &Select,
                       MachineInstr *&Twin);
void moveBefore(CombineContext &C, MachineInstr &MI, MachineInstr &Place);

/// Whether SCC will no longer hold \p Condition at \p User, and one instruction
/// can put it back. \p Nearby is an equal condition that it does hold, if any.
bool matchDistantCondition(CombineContext &C, const MachineInstr &User,
                           VReg Condition, Register &Nearby);
Register buildCondition(CombineContext &C, VReg Condition);

} // namespace burnish

#endif
