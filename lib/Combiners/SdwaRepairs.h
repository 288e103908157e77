// Side conditions and builders for td/SdwaRepairs.td.

#ifndef BURNISH_COMBINERS_SDWAREPAIRS_H
#define BURNISH_COMBINERS_SDWAREPAIRS_H

#include "Combiners/CombineContext.h"

namespace burnish {

/// The one use of \p Result, if it is no copy or phi and lies in another block.
MachineOperand *findDistantReader(CombineContext &C,
                                  const MachineOperand &Result);

/// An input of \p MI that is the result of a compare.
MachineOperand *findCompareInput(CombineContext &C, MachineInstr &MI);

void readThroughCopy(CombineContext &C, MachineOperand &Use);

} // namespace burnish

#endif
