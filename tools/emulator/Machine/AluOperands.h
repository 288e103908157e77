// Reading the sources and writing the result of an arithmetic instruction.

#ifndef BURNISH_EMULATOR_MACHINE_ALUOPERANDS_H
#define BURNISH_EMULATOR_MACHINE_ALUOPERANDS_H

#include "Machine/Operation.h"
#include "Machine/Wave.h"

namespace burnish {

/// The part of a register that SDWA, op_sel or a true16 name selects.
struct Field {
  unsigned Offset = 0;
  unsigned Bits = 64;
};

struct Source {
  Operand From;
  ValueType Type;
  Field Part;
  bool KeepsDenormals = false;
  /// Min and max give a NaN for a signalling one in IEEE mode only.
  bool QuietOutsideIeee = false;
  /// This operand's bit in Wave::IndexedOperands.
  unsigned IndexBit = 0;

  U64 read(const Wave &W, unsigned Lane) const;

private:
  U64 readWhole(const Wave &W, unsigned Lane) const;
};

struct Destination {
  enum RestType { Zero, SignExtend, Preserve };

  Operand To;
  ValueType Type;
  Field Part;
  RestType Rest = Zero; ///< What becomes of the bits outside the part.
  bool Clamp = false;
  F64 Scale = 1;
  /// Whether the result was rounded as the mode says, and not just to nearest.
  bool FollowsRounding = false;

  /// Applies the output modifiers and float modes.
  U64 finish(const Wave &W, U64 Bits) const;
  void write(Wave &W, unsigned Lane, U64 Bits) const;
};

/// Turns an inline float into the bits that a bfloat operand sees.
Operand asBfloat(Operand O);

Action bindShortDot(Decoded &I);
Action bindFloatDot(Decoded &I);
Action bindSmallConversion(Decoded &I);
Action bindPacked(Decoded &I);
Action bindMixedPrecision(Decoded &I);

} // namespace burnish

#endif
