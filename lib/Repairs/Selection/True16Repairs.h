// Side conditions and builders for td/Repairs/Selection/True16Repairs.td.

#ifndef BURNISH_REPAIRS_SELECTION_TRUE16REPAIRS_H
#define BURNISH_REPAIRS_SELECTION_TRUE16REPAIRS_H

#include "Core/CombineContext.h"

namespace burnish {

Register buildWordLoad(CombineContext &C, const GAnyLoad &Load);
void moveToHalfRegister(CombineContext &C, VReg Reg);
void splitIntoShorts(CombineContext &C, GUnmerge &Split);
Register buildFromPairs(CombineContext &C, const GMerge &Merge);

} // namespace burnish

#endif
