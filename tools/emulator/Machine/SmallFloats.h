// Conversions to and from floats of 4, 6 and 8 bits, and stochastic rounding.

#ifndef BURNISH_EMULATOR_MACHINE_SMALLFLOATS_H
#define BURNISH_EMULATOR_MACHINE_SMALLFLOATS_H

#include "Machine/Elements.h"

namespace burnish {

struct SmallConversion {
  /// \p Name is a mnemonic, or that of an intrinsic.
  static std::optional<SmallConversion> find(llvm::StringRef Name,
                                             bool HasUnsignedZero);

  /// Element \p Index of the result. \p Scale is a float's bits.
  U64 convert(U64 X, unsigned Index, U32 Scale, U32 Seed) const;
  /// Whether an operand says which part of a register is read, or written.
  bool readsPart() const { return From.Bits <= 8 && Count * From.Bits < 32; }
  bool writesPart() const { return Count * To.Bits < 32; }

  ElementType From, To;
  unsigned Count = 1;
  /// The elements come from so many operands in turn.
  unsigned NumSources = 1;
  bool IsScaled = false, IsStochastic = false;
};

} // namespace burnish

#endif
