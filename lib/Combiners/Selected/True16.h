// Helpers of td/Combiners/Selected/True16.td.

#ifndef BURNISH_COMBINERS_SELECTED_TRUE16_H
#define BURNISH_COMBINERS_SELECTED_TRUE16_H

#include "Core/CombineContext.h"

namespace burnish {

bool matchHighHalf(CombineContext &C, VReg Dst, const MachineOperand &Source,
                   Register &Word);
void readHalf(CombineContext &C, MachineOperand &Use, Register Word,
              unsigned Half);
bool isWideningCopy(CombineContext &C, VReg Dst, const MachineOperand &Source);
Register buildWidened(CombineContext &C, VReg Dst, VReg Half);

} // namespace burnish

#endif
