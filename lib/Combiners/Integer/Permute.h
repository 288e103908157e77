// Side conditions and builders for td/Combiners/Integer/Permute.td.

#ifndef BURNISH_COMBINERS_INTEGER_PERMUTE_H
#define BURNISH_COMBINERS_INTEGER_PERMUTE_H

#include "Core/CombineContext.h"

namespace burnish {

struct ByteShuffle {
  SmallVector<Register, 4> Sources;
  static constexpr uint32_t Zero = 0x80;
  /// For each byte, 4 * its source + its place there, or Zero.
  uint32_t Selector = 0;
};

bool matchRepackedBytes(CombineContext &C, VReg Dst, ByteShuffle &Shuffle);
bool matchPermutation(CombineContext &C, VReg Dst, ByteShuffle &Shuffle);
bool matchStoredBytes(CombineContext &C, const MachineInstr &Store,
                      ByteShuffle &Shuffle);
Register buildPermutation(CombineContext &C, VReg Dst,
                          const ByteShuffle &Shuffle);

} // namespace burnish

#endif
