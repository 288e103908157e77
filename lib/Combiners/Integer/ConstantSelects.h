// The helpers of td/Combiners/Integer/ConstantSelects.td.

#ifndef BURNISH_COMBINERS_INTEGER_CONSTANTSELECTS_H
#define BURNISH_COMBINERS_INTEGER_CONSTANTSELECTS_H

#include "Core/CombineContext.h"

namespace burnish {

/// Whether \p Chosen is a vector select of constants in the block of \p User.
bool choosesConstants(CombineContext &C, VReg Chosen, VReg User);

/// What \p Dst comes to when its first input is the constant \p Arm.
APInt foldArm(CombineContext &C, VReg Dst, VReg Arm);

/// \p Dst is an operation on \p Chosen and a constant.
bool givesInlineArms(CombineContext &C, VReg Dst, VReg Chosen);

/// \p Dst is a select on a compare of \p Chosen with a constant.
Register buildDirectSelect(CombineContext &C, VReg Dst, VReg Chosen);

bool isShorterInverted(CombineContext &C, VReg Condition);
void invertSelects(CombineContext &C, VReg Condition);

} // namespace burnish

#endif
