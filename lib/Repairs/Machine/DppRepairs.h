// Side conditions and builders for td/Repairs/Machine/DppRepairs.td.

#ifndef BURNISH_REPAIRS_MACHINE_DPPREPAIRS_H
#define BURNISH_REPAIRS_MACHINE_DPPREPAIRS_H

#include "Core/CombineContext.h"

namespace burnish {

/// Whether \p Move must stay out of the instruction that reads it at \p Use.
using DppCondition = bool(CombineContext &C, const MachineInstr &Move,
                          const MachineOperand &Use);

DppCondition becomesReversed, mayTakeScalar, mayHaveMirror, needsEveryLane,
    isWiderThanMove;

/// Asks about each reader of \p Move, and of the tuples that hold its result.
bool anyDppReader(CombineContext &C, const MachineInstr &Move,
                  DppCondition &Holds);

void keepDppMove(CombineContext &C, MachineInstr &Move);

} // namespace burnish

#endif
