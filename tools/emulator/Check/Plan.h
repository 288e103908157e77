// The trials of one subject, which serve for every build of it.

#ifndef BURNISH_EMULATOR_CHECK_PLAN_H
#define BURNISH_EMULATOR_CHECK_PLAN_H

#include "Check/Trial.h"
#include "Evaluator/GroupEvaluator.h"
#include "IR/Subjects.h"
#include <set>

namespace burnish {

/// Builds of one subject that differ only in what they take undef to be.
using References = llvm::ArrayRef<Program *>;

struct Plan {
  std::vector<Trial> Trials;
  /// Why trials that were drawn could not be used.
  std::set<llvm::StringRef> Obstacles;
  bool SawUndefined = false;
};

/// These evaluate the IR, and throw Unsupported if they cannot.
Plan planFunction(const Subject &S, uint64_t Seed, WaveTarget Target);
Plan planShader(const Subject &S, uint64_t Seed, WaveTarget Target);

Plan planFunction(const Subject &S, uint64_t Seed, References Reference);
Plan planKernel(const Subject &S, uint64_t Seed, References Reference);
Plan planShader(const Subject &S, uint64_t Seed, References Reference);

/// Runs \p Reference to fill in what \p T expects, and adds it to \p Into if it
/// shows anything.
void addByReference(Plan &Into, Trial T, References Reference);

} // namespace burnish

#endif
