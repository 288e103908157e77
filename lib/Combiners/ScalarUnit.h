// Helpers of td/ScalarUnit.td.

#ifndef BURNISH_COMBINERS_SCALARUNIT_H
#define BURNISH_COMBINERS_SCALARUNIT_H

#include "Combiners/CombineContext.h"

namespace burnish {

/// The result of \p Access, which extracts or inserts a 64-bit element.
Register buildByHalves(CombineContext &C, const MachineInstr &Access);

/// The SGPR operands of copies that later passes may fold into an instruction
/// after the loop.
SmallVector<MachineOperand *> findEscapingScalars(CombineContext &C,
                                                  MachineInstr &Phi);
void pinEscapingScalars(CombineContext &C, MachineInstr &Phi);

} // namespace burnish

#endif
