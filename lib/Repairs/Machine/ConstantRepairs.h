// Side conditions and builders for td/Repairs/Machine/ConstantRepairs.td.

#ifndef BURNISH_REPAIRS_MACHINE_CONSTANTREPAIRS_H
#define BURNISH_REPAIRS_MACHINE_CONSTANTREPAIRS_H

#include "Core/CombineContext.h"

namespace burnish {

bool isScalarCopyOfWideConstant(CombineContext &C, const MachineOperand &Dst,
                                const MachineOperand &Src);
void turnCopyIntoMove(CombineContext &C, MachineInstr &Copy);
bool isWideImmediate(CombineContext &C, const MachineOperand &Input);
void allowWideImmediate(CombineContext &C, MachineInstr &Move);

bool mayBecomeConstant(CombineContext &C, const MachineOperand &Input);

MachineOperand *findMisreadConstant(CombineContext &C, MachineInstr &Packed);
void splitConstant(CombineContext &C, MachineOperand &Use);

} // namespace burnish

#endif
