// Side conditions and builders for td/FrameRepairs.td.

#ifndef BURNISH_COMBINERS_FRAMEREPAIRS_H
#define BURNISH_COMBINERS_FRAMEREPAIRS_H

#include "Combiners/CombineContext.h"

namespace burnish {

/// Whether another function may call \p MF.
bool isCallable(const MachineFunction &MF);

bool mayBeOddSlot(CombineContext &C, const MachineInstr &Frame);
void alignSlot(CombineContext &C, const MachineInstr &Frame);

/// A frame index that \p Reader may have to compute while SCC is in use.
MachineOperand *findUnguardedStackAddress(CombineContext &C,
                                          MachineInstr &Reader);
void moveWhereSCCIsFree(CombineContext &C, MachineOperand &Address);

} // namespace burnish

#endif
