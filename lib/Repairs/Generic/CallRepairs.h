// Side conditions and builders for td/Repairs/Generic/CallRepairs.td.

#ifndef BURNISH_REPAIRS_GENERIC_CALLREPAIRS_H
#define BURNISH_REPAIRS_GENERIC_CALLREPAIRS_H

#include "Core/CombineContext.h"

namespace burnish {

/// Whether \p Call passes both the scratch descriptor and an argument in s0.
bool overwritesDescriptor(CombineContext &C, const MachineInstr &Call);

/// Gives each argument of \p Call the next register of its kind that no hidden
/// input takes.
void reassignArguments(CombineContext &C, MachineInstr &Call);

/// A copy of a result of \p Call that comes after some other instruction.
MachineInstr *findLateResultCopy(CombineContext &C, MachineInstr &Call);
void gatherResultCopies(CombineContext &C, MachineInstr &Call);

/// An instruction of the sequence of \p Call that can do its work outside it.
MachineInstr *findWorkInSequence(CombineContext &C, MachineInstr &Call);
void moveWorkOutOfSequence(CombineContext &C, MachineInstr &Call);

std::optional<uint32_t> findPlacedAddress(CombineContext &C,
                                          const MachineOperand &Variable);

} // namespace burnish

#endif
