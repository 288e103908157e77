// Which instructions can be the halves of a v_dual instruction, and what their
// registers must then be. The sources are in docs/hardware/dual-issue.md.

#ifndef BURNISH_HARDWARE_DUALISSUE_H
#define BURNISH_HARDWARE_DUALISSUE_H

#include "Hardware/AMDGPU.h"
#include "llvm/CodeGen/MachineInstr.h"
#include <optional>

namespace burnish {

enum class DualRole : uint8_t { None, SecondOnly, Either };

DualRole dualRole(const MachineInstr &MI);

/// Whether the opcodes, the literals and the SGPRs of two instructions fit.
bool fitOnePair(const MachineInstr &A, const MachineInstr &B);

/// The halves of a pair may not use one bank of VGPRs through the same port.
enum class Port : uint8_t { Result, First, Second, Addend };

/// The operand of \p MI that is a VGPR on \p P, or null.
const MachineOperand *operandOn(Port P, const MachineInstr &MI);

/// Whether inputs of one parity can be read too early, although their banks
/// differ.
bool needsInputsOfEachParity(const TargetSubtargetInfo &ST);

/// The number of \p Reg, if it is a single VGPR.
std::optional<unsigned> vgprNumber(Register Reg, const TargetRegisterInfo &TRI);

} // namespace burnish

#endif
