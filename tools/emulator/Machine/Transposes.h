// Loads that transpose: each lane reads a row, and is left with a column.

#ifndef BURNISH_EMULATOR_MACHINE_TRANSPOSES_H
#define BURNISH_EMULATOR_MACHINE_TRANSPOSES_H

#include "Machine/MemoryAccess.h"

namespace burnish {

struct Transpose {
  /// The size of an element, and how many a lane reads from its address.
  unsigned Bits, Loaded;
  /// So many lanes exchange elements.
  unsigned Width;

  static Transpose inShared(unsigned Bits) {
    return {Bits, Bits == 6 ? 16 : 64 / Bits, 16};
  }
  static Transpose inGlobal(unsigned Bits) { return {Bits, 8, 8}; }

  /// The lane and the element that \p Lane gets, as number \p Index of \p Kept.
  std::pair<unsigned, unsigned> source(unsigned Lane, unsigned Index,
                                       unsigned Kept) const {
    // The halves of a wave64 may share what the first of them loads.
    if (Kept < Loaded) {
      Index += Lane / 32 * Kept;
      Lane %= 32;
    }
    return {Lane / Width * Width + (Index * Width + Lane % Width) / Loaded,
            Lane % Loaded};
  }
};

Action bindTransposingLoad(Transpose Shape, const Operand &To, Locator Where);

} // namespace burnish

#endif
