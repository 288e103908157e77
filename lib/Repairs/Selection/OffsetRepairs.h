// Side conditions and builders for td/Repairs/Selection/OffsetRepairs.td.

#ifndef BURNISH_REPAIRS_SELECTION_OFFSETREPAIRS_H
#define BURNISH_REPAIRS_SELECTION_OFFSETREPAIRS_H

#include "Core/CombineContext.h"

namespace burnish {

/// Whether stock could split \p Offset, the sum that a legalized scalar buffer
/// load reads, into parts that the hardware adds up differently.
bool isUnsafeToSplit(CombineContext &C, MachineOperand &Offset);

bool mayDiverge(CombineContext &C, VReg Reg);
/// An input of \p Load that may get a VGPR although all of them are uniform.
MachineOperand *findUnsureScalar(CombineContext &C, MachineInstr &Load);
Register buildVectorBufferLoad(CombineContext &C, const MachineInstr &Load);
bool mayPassForSignedOffset(CombineContext &C, VReg Address, VReg Base,
                            VReg Offset);

Register buildIntegerAddress(CombineContext &C, VReg Address, VReg Base,
                             VReg Offset);

/// Whether a scalar load could take \p Base and \p Offset, whose sum is
/// \p Address, as separate parts that are each less aligned than it needs.
bool mayLoseLowBits(CombineContext &C, VReg Address, VReg Base, VReg Offset);

} // namespace burnish

#endif
