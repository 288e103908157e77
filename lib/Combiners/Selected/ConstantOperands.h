// The helpers of td/Combiners/Selected/ConstantOperands.td.

#ifndef BURNISH_COMBINERS_SELECTED_CONSTANTOPERANDS_H
#define BURNISH_COMBINERS_SELECTED_CONSTANTOPERANDS_H

#include "Core/CombineContext.h"
#include "Core/ConstantBus.h"

namespace burnish {

bool matchLiteralReaders(CombineContext &C, const MachineOperand &Constant,
                         Readers &Found);
void foldLiteral(CombineContext &C, const MachineOperand &Constant,
                 const Readers &Found);

bool matchScalarReaders(CombineContext &C, const MachineOperand &Constant,
                        Readers &Found);

bool canTakeLiteralAddend(CombineContext &C, const MachineInstr &Fma);
Register buildWithLiteralAddend(CombineContext &C, const MachineInstr &Fma);

bool canTakeScalarAddend(CombineContext &C, const MachineInstr &Fmac);
Register buildUntied(CombineContext &C, const MachineInstr &Fmac);

} // namespace burnish

#endif
