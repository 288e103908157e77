// Which constants an instruction can hold, and what they then mean. The sources
// are in docs/hardware/literals.md.

#ifndef BURNISH_HARDWARE_LITERALS_H
#define BURNISH_HARDWARE_LITERALS_H

#include "Hardware/AMDGPU.h"
#include "llvm/CodeGen/MachineInstr.h"

namespace burnish {

/// Whether an operand of \p Size bits (16, 32 or 64) holds \p Bits for free.
bool isInlineConstant(uint64_t Bits, unsigned Size,
                      const TargetSubtargetInfo &ST);

/// How a 64-bit operand widens a 32-bit literal.
enum class Widening : uint8_t { Unknown, Zero, Sign, HighHalf };

/// \p Use is a 64-bit input of a selected instruction.
Widening literalWidening(const MachineOperand &Use);

/// Whether some 32-bit literal widens to \p Value.
bool isLiteral(uint64_t Value, Widening How);

/// Whether one s_mov_b64 loads \p Value.
bool fitsScalarMove(uint64_t Value, const TargetSubtargetInfo &ST);

/// Whether one v_mov_b64 loads \p Value.
bool fitsVectorMove(uint64_t Value, const TargetSubtargetInfo &ST);

struct ConstantRecipe {
  unsigned Opcode = 0;
  SmallVector<int64_t, 2> Immediates;
};

/// One scalar instruction, other than a move, that gives \p Value and leaves
/// SCC alone.
std::optional<ConstantRecipe> findRecipe(uint64_t Value,
                                         const TargetSubtargetInfo &ST);

} // namespace burnish

#endif
