// A narrow index, as a sum that still holds once the index is extended.

#ifndef BURNISH_ANALYSIS_EXACTSUM_H
#define BURNISH_ANALYSIS_EXACTSUM_H

#include "Hardware/AMDGPU.h"
#include "llvm/ADT/APInt.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/IR/Value.h"

namespace burnish {

struct ExactSum {
  /// Splits \p V at the sums, differences and scalings that cannot wrap.
  /// Their flags say so only of a value that is not poison. Unless \p V is
  /// known not to be, \p IsDefined must say which are.
  ExactSum(const Value *V, bool IsSigned,
           function_ref<bool(const Value *)> IsDefined = nullptr);

  void addVariable(const Value *Variable, uint64_t Factor);

  /// Each with its factor, which is never zero.
  DenseMap<const Value *, uint64_t> Variables;
  /// The operations at which it was split.
  SmallPtrSet<const Value *, 4> Steps;
  APInt Constant{64, 0};
  /// Whether the value itself is an addition that cannot wrap.
  bool IsSplit;
};

} // namespace burnish

#endif
