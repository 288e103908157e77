// A narrow index, as a sum that still holds once the index is extended.

#ifndef BURNISH_ANALYSIS_EXACTSUM_H
#define BURNISH_ANALYSIS_EXACTSUM_H

#include "Hardware/AMDGPU.h"
#include "llvm/IR/Value.h"

namespace burnish {

struct ExactSum {
  /// Splits \p V at the additions that cannot wrap.
  ExactSum(const Value *V, bool IsSigned);

  /// Sorted, so that two sums can be compared.
  SmallVector<const Value *, 4> Variables;
  APInt Constant{64, 0};
  /// Whether the value itself is such an addition.
  bool IsSplit;
};

} // namespace burnish

#endif
