// The numbers that matrix products and small-float conversions pack into
// registers, from 4 to 64 bits wide.

#ifndef BURNISH_EMULATOR_MACHINE_ELEMENTS_H
#define BURNISH_EMULATOR_MACHINE_ELEMENTS_H

#include "Machine/Operation.h"
#include "Machine/Wave.h"
#include "llvm/ADT/APFloat.h"

namespace burnish {

/// The 8-bit floats of gfx942 have another bias and no negative zero.
inline bool hasUnsignedZeroBytes(llvm::StringRef Cpu) {
  return Cpu.starts_with("gfx94");
}
const llvm::fltSemantics &byteFormat(bool IsBf8, bool HasUnsignedZero);

/// The power of two that a scale of eight bits stands for.
F64 powerOfScale(U32 Scale);

struct ElementType {
  /// \p Name is spelled as in a mnemonic: "bf16", "fp4", "iu8".
  static ElementType parse(llvm::StringRef Name, bool HasUnsignedZero);

  unsigned Bits = 0;
  /// Null for an integer.
  const llvm::fltSemantics *Format = nullptr;
  bool IsSigned = true;

  F64 toReal(U64 X) const;
  /// Rounds to nearest. \p Clamp makes an integer saturate.
  U64 fromReal(F64 X, bool Clamp = false) const;
};

/// The element that starts \p At bits into a range of registers. A constant
/// gives its value to every element.
U64 readElement(const Wave &W, const Operand &From, unsigned Lane,
                const ElementType &Type, unsigned At);
/// Keeps the bits around the element.
void writeElement(Wave &W, const Operand &To, unsigned Lane, unsigned Bits,
                  unsigned At, U64 Value);

} // namespace burnish

#endif
