// The helpers of td/ConstantOperands.td.

#ifndef BURNISH_COMBINERS_CONSTANTOPERANDS_H
#define BURNISH_COMBINERS_CONSTANTOPERANDS_H

#include "Combiners/CombineContext.h"

namespace burnish {

/// The operands that read a constant, directly or through copies.
using Readers = SmallVector<MachineOperand *, 4>;

/// A constant with more readers than this has earned its register.
constexpr unsigned MaxReaders = 64;

/// False if there are more than MaxReaders.
bool collectReaders(CombineContext &C, VReg Constant, Readers &Found);

/// Whether the 64-bit operand \p Use could be a literal that means \p Value.
bool acceptsLiteral(CombineContext &C, const MachineOperand &Use,
                    uint64_t Value);

/// \p Reg, or a vector copy of it if it is a 32-bit SGPR. A rule that merges
/// selected instructions starts from these; other rules then refill the bus.
Register offConstantBus(CombineContext &C, VReg Reg);

/// Whether \p Use could read the SGPR that its register is a copy of.
bool canReadScalar(CombineContext &C, MachineOperand &Use);

bool matchLiteralReaders(CombineContext &C, const MachineOperand &Constant,
                         Readers &Found);
void foldLiteral(CombineContext &C, const MachineOperand &Constant,
                 const Readers &Found);

bool matchScalarReaders(CombineContext &C, const MachineOperand &Constant,
                        Readers &Found);
void readFromSGPRs(CombineContext &C, VReg Constant, const Readers &Found);

bool canTakeLiteralAddend(CombineContext &C, const MachineInstr &Fma);
Register buildWithLiteralAddend(CombineContext &C, const MachineInstr &Fma);

bool canTakeScalarAddend(CombineContext &C, const MachineInstr &Fmac);
Register buildUntied(CombineContext &C, const MachineInstr &Fmac);

} // namespace burnish

#endif
