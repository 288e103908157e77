// The helpers of td/Combiners/Integer/ConstantSelects.td.

#ifndef BURNISH_COMBINERS_INTEGER_CONSTANTSELECTS_H
#define BURNISH_COMBINERS_INTEGER_CONSTANTSELECTS_H

#include "Core/CombineContext.h"

namespace burnish {

/// Whether \p Chosen is a vector select of constants in the block of \p User.
bool choosesConstants(CombineContext &C, VReg Chosen, VReg User);

/// The true arm and the false arm of a select.
using FoldedArms = SmallVector<APInt, 2>;

/// What the instruction that reads \p Chosen gives for each of its arms.
bool matchFoldedArms(CombineContext &C, const MachineOperand &Chosen,
                     FoldedArms &Arms);
bool isCheaperFolded(CombineContext &C, VReg Chosen, const FoldedArms &Arms);

/// \p Dst is a select on a compare of \p Chosen with a constant.
Register buildDirectSelect(CombineContext &C, VReg Dst, VReg Chosen);

bool isShorterInverted(CombineContext &C, VReg Condition);
bool onlySteersScalarSelects(CombineContext &C, VReg Condition);
void invertSelects(CombineContext &C, VReg Condition);

/// Whether \p Word is undefined, or a part of an undefined element.
bool isUndefinedWord(CombineContext &C, VReg Word);

} // namespace burnish

#endif
