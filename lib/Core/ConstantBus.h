// Whether a selected instruction can read one more SGPR or literal.

#ifndef BURNISH_CORE_CONSTANTBUS_H
#define BURNISH_CORE_CONSTANTBUS_H

#include "Core/CombineContext.h"

namespace burnish {

/// The operands that read a constant, directly or through copies.
using Readers = SmallVector<MachineOperand *, 4>;

/// A constant with more readers than this has earned its register.
constexpr unsigned MaxReaders = 64;

/// False if there are more than MaxReaders.
bool collectReaders(CombineContext &C, VReg Constant, Readers &Found);

/// \p Reg, or a vector copy of it if it is a 32-bit SGPR. A rule that merges
/// selected instructions starts from these; other rules then refill the bus.
Register offConstantBus(CombineContext &C, VReg Reg);

/// Whether the 64-bit operand \p Use could be a literal that means \p Value.
bool acceptsLiteral(CombineContext &C, const MachineOperand &Use,
                    uint64_t Value);

/// Whether \p Use could read the SGPR that its register is a copy of.
bool canReadScalar(CombineContext &C, MachineOperand &Use);
/// The same, at the expense of the other scalars that are still copied.
bool acceptsScalar(CombineContext &C, MachineOperand &Use);

void readFromSGPRs(CombineContext &C, VReg Constant, const Readers &Found);
bool isInline(CombineContext &C, const MachineOperand &MO);
/// Whether \p MO is a scalar, or a copy of one that its reader could skip.
bool wantsConstantBus(CombineContext &C, const MachineOperand &MO);

/// Other scalars come first: a constant that yields costs no extra instruction.
bool leavesRoomOnBus(CombineContext &C, const MachineOperand &Use);

/// Whether the target accepts \p Use's instruction once \p Change is made to
/// each operand that reads the same constant. Leaves the instruction as it was.
bool verifiesWith(CombineContext &C, MachineOperand &Use,
                  function_ref<void(MachineOperand &)> Change);

} // namespace burnish

#endif
