// The helpers of td/Combiners/Vector/Dots.td.

#ifndef BURNISH_COMBINERS_VECTOR_DOTS_H
#define BURNISH_COMBINERS_VECTOR_DOTS_H

#include "Core/CombineContext.h"

namespace burnish {

/// Four bytes.
struct DotFactor {
  Register Word;
  bool IsSigned = false;

  bool operator==(const DotFactor &Other) const {
    return Word == Other.Word && IsSigned == Other.IsSigned;
  }
};

struct ByteDot {
  std::array<DotFactor, 2> Factors;
  /// The other terms of the sum.
  SmallVector<Register, 4> Addends;
};

bool matchByteDot(CombineContext &C, VReg Dst, ByteDot &Dot);
Register buildByteDot(CombineContext &C, const ByteDot &Dot);

} // namespace burnish

#endif
