// Trials whose outcome is what the IR leaves in memory.

#ifndef BURNISH_EMULATOR_CHECK_EXPECTATION_H
#define BURNISH_EMULATOR_CHECK_EXPECTATION_H

#include "Check/Plan.h"
#include "Evaluator/GroupEvaluator.h"

namespace burnish {

/// Runs \p T. Seeded memory hardly ever holds what a compare-and-swap looks
/// for, so half of the trials are given that.
GroupOutcome evaluateTrial(GroupEvaluator &Evaluator, Trial &T,
                           const GroupStart &Start);

/// Adds the stores of \p O to what \p T expects, and \p T to \p Into if it
/// shows anything.
void addOutcome(Plan &Into, Trial T, GroupOutcome O);

Plan planKernel(const Subject &S, uint64_t Seed, WaveTarget Target);

} // namespace burnish

#endif
