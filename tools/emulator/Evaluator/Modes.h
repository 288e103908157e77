// Which instructions run in lanes that are not active.

#ifndef BURNISH_EMULATOR_EVALUATOR_MODES_H
#define BURNISH_EMULATOR_EVALUATOR_MODES_H

#include "llvm/ADT/DenseSet.h"

namespace llvm {
class Function;
class Value;
} // namespace llvm

namespace burnish {

struct Modes {
  using Set = llvm::DenseSet<const llvm::Value *>;

  explicit Modes(const llvm::Function &F);

  /// strict.wwm or strict.wqm, which read a wide value.
  static bool endsStrictMode(const llvm::Value &V);

  /// What these two read is also computed for inactive lanes: up to a phi, a
  /// load or a parameter, whose inactive lanes are open.
  Set ForWave, ForQuads;
  /// All that they depend on, which code may run with every lane on.
  Set MaybeStrict;
  /// All that a derivative depends on, which runs with the helpers on.
  Set WithHelpers;
};

} // namespace burnish

#endif
