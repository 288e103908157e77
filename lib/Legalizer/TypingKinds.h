// Whether an operand of a generic instruction must be an integer or a float.

#ifndef BURNISH_LEGALIZER_TYPINGKINDS_H
#define BURNISH_LEGALIZER_TYPINGKINDS_H

#include "Hardware/AMDGPU.h"

namespace burnish {

enum class OperandKind : uint8_t {
  Integer,
  Float,
  BFloat,
  /// Only a size.
  Bare,
  /// Either, but the same as the instruction's other such operands.
  Shared,
  /// Either.
  Free
};

/// \p MO must be a register with a type.
OperandKind kindOf(const MachineOperand &MO);

} // namespace burnish

#endif
