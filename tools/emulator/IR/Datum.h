// Values as the IR defines them, with what it leaves open.

#ifndef BURNISH_EMULATOR_IR_DATUM_H
#define BURNISH_EMULATOR_IR_DATUM_H

#include "llvm/ADT/APInt.h"
#include "llvm/ADT/SmallVector.h"

namespace burnish {

/// From most to least defined.
enum class Certainty : uint8_t {
  Known,
  AnyNaN, ///< A quiet NaN of any sign and payload.
  Near,   ///< A float within bounds, or an integer that holds its bits.
  Open,   ///< The IR allows more than one value.
  Poison,
};

/// What a Near scalar may be.
struct Bounds {
  /// The bits of the least and the greatest value. -0 is less than +0.
  uint64_t Low = 0, High = 0;
  bool IsBfloat = false;
};

/// The operations with reassoc that a float came of.
struct Lineage {
  /// What it would be if nothing had cancelled.
  double Mass = 0;
  /// The extreme exponents that some order of them may meet.
  int16_t Above = 0, Below = 0;
  /// How many operands they had in all. Zero for any other value.
  uint8_t Terms = 0;
};

struct Scalar {
  llvm::APInt Bits;
  Certainty State = Certainty::Known;
  Bounds Range = {};
  Lineage Origin = {};

  bool isKnown() const { return State == Certainty::Known; }
};

/// The scalars of a value in order, however its type nests them.
using Datum = llvm::SmallVector<Scalar, 1>;

/// What can be said of bits that depend on the bits of a value in \p State.
inline Certainty ofBits(Certainty State) {
  return State == Certainty::Known ? State : std::max(State, Certainty::Open);
}

/// These inputs have no one outcome, so others have to be tried.
struct Undefined {
  /// False if the outcome is merely open, as after a branch on a NaN's sign.
  bool IsUndefinedBehaviour = true;
};

} // namespace burnish

#endif
