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

/// An SGPR that changes in a divergent loop, and that \p Copy carries to a
/// reader after it.
MachineOperand *findOutlivingScalar(CombineContext &C, MachineInstr &Copy);
void pinInVGPRs(CombineContext &C, MachineOperand &Use);

bool beginsBlock(const MachineInstr &MI);
unsigned plainMoveFor(const MachineInstr &Terminator);

bool becomesPartOfSequence(CombineContext &C, VReg Reg, unsigned Depth = 0);

/// The REG_SEQUENCE of which \p Part reads some whole words.
MachineInstr *findSequenceOfPart(CombineContext &C, const MachineOperand &Part);
void readSequenceInputs(CombineContext &C, MachineOperand &Part);

} // namespace burnish

#endif
