// The helpers of td/ConstantSelects.td.

#ifndef BURNISH_COMBINERS_CONSTANTSELECTS_H
#define BURNISH_COMBINERS_CONSTANTSELECTS_H

#include "Combiners/CombineContext.h"

namespace burnish {

bool isShiftOfConstants(CombineContext &C, VReg Chosen, VReg Then, VReg Else,
                        VReg Amount);
Register buildShiftedSelect(CombineContext &C, VReg Condition, VReg Then,
                            VReg Else, VReg Amount);

bool isShorterInverted(CombineContext &C, VReg Condition);
void invertSelects(CombineContext &C, VReg Condition);

} // namespace burnish

#endif
