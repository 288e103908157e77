// Helpers of td/Repairs/Machine/CopyRepairs.td.

#ifndef BURNISH_REPAIRS_MACHINE_COPYREPAIRS_H
#define BURNISH_REPAIRS_MACHINE_COPYREPAIRS_H

#include "Core/CombineContext.h"

namespace burnish {

/// The SGPR operands of phis and copies that later passes may fold into an
/// instruction after the loop.
SmallVector<MachineOperand *> findEscapingScalars(CombineContext &C,
                                                  MachineInstr &Phi);
void makeScalarsUnfoldable(CombineContext &C, MachineInstr &Phi);

bool beginsBlock(const MachineInstr &MI);
unsigned plainMoveFor(const MachineInstr &Terminator);

bool becomesPartOfSequence(CombineContext &C, VReg Reg, unsigned Depth = 0);

} // namespace burnish

#endif
