// Side conditions and builders for td/Repairs/Machine/FrameRepairs.td.

#ifndef BURNISH_REPAIRS_MACHINE_FRAMEREPAIRS_H
#define BURNISH_REPAIRS_MACHINE_FRAMEREPAIRS_H

#include "Core/CombineContext.h"

namespace burnish {

bool mayBeOddSlot(CombineContext &C, const MachineInstr &Frame);
void alignSlot(CombineContext &C, const MachineInstr &Frame);

/// A frame index that \p Reader may have to compute while SCC is in use.
MachineOperand *findUnguardedStackAddress(CombineContext &C,
                                          MachineInstr &Reader);
void moveWhereSCCIsFree(CombineContext &C, MachineOperand &Address);

} // namespace burnish

#endif
