// Side conditions and builders for td/ConstantRepairs.td.

#ifndef BURNISH_COMBINERS_CONSTANTREPAIRS_H
#define BURNISH_COMBINERS_CONSTANTREPAIRS_H

#include "Combiners/ConstantMoves.h"

namespace burnish {

bool isScalarCopyOfWideConstant(CombineContext &C, const MachineOperand &Dst,
                                const MachineOperand &Src);
void turnCopyIntoMove(CombineContext &C, MachineInstr &Copy);

MachineOperand *findMisreadConstant(CombineContext &C, MachineInstr &Packed);
void splitConstant(CombineContext &C, MachineOperand &Use);

} // namespace burnish

#endif
