// Helpers of td/True16.td.

#ifndef BURNISH_COMBINERS_TRUE16_H
#define BURNISH_COMBINERS_TRUE16_H

#include "Combiners/CombineContext.h"

namespace burnish {

Register buildWordLoad(CombineContext &C, const GAnyLoad &Load);
void moveToHalfRegister(CombineContext &C, VReg Reg);
void splitIntoShorts(CombineContext &C, GUnmerge &Split);
Register buildFromPairs(CombineContext &C, const GMerge &Merge);

bool matchHighHalf(CombineContext &C, VReg Dst, const MachineOperand &Source,
                   Register &Word);
void readHalf(CombineContext &C, MachineOperand &Use, Register Word,
              unsigned Half);
bool isWideningCopy(CombineContext &C, VReg Dst, const MachineOperand &Source);
Register buildWidened(CombineContext &C, VReg Dst, VReg Half);

} // namespace burnish

#endif
