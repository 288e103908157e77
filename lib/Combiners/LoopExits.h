// Helpers of td/LoopExits.td.

#ifndef BURNISH_COMBINERS_LOOPEXITS_H
#define BURNISH_COMBINERS_LOOPEXITS_H

#include "Combiners/CombineContext.h"

namespace burnish {

/// The SGPR operands of phis and copies that later passes may fold into an
/// instruction after the loop.
SmallVector<MachineOperand *> findEscapingScalars(CombineContext &C,
                                                  MachineInstr &Phi);
void pinEscapingScalars(CombineContext &C, MachineInstr &Phi);

bool beginsBlock(const MachineInstr &MI);
unsigned plainMoveFor(const MachineInstr &Terminator);

} // namespace burnish

#endif
