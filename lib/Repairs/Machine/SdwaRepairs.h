// Side conditions and builders for td/Repairs/Machine/SdwaRepairs.td.

#ifndef BURNISH_REPAIRS_MACHINE_SDWAREPAIRS_H
#define BURNISH_REPAIRS_MACHINE_SDWAREPAIRS_H

#include "Core/CombineContext.h"

namespace burnish {

/// The one use of \p Result, if it is no copy or phi and lies in another block.
MachineOperand *findDistantReader(CombineContext &C,
                                  const MachineOperand &Result);

/// An input of \p MI that is the result of a compare.
MachineOperand *findCompareInput(CombineContext &C, MachineInstr &MI);
/// The input of \p MI that a vector instruction has cut out of an SGPR.
MachineOperand *findScalarPart(CombineContext &C, MachineInstr &MI);

void readThroughCopy(CombineContext &C, MachineOperand &Use);

/// An operand of a selected instruction that reads \p Reg as a float.
MachineOperand *findFloatUse(CombineContext &C, VReg Reg);

void hideFromFloatUses(CombineContext &C, MachineInstr &Extension);

} // namespace burnish

#endif
