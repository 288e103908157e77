// The trials of a function or a shader: a row of inputs for each work-item.

#ifndef BURNISH_EMULATOR_CHECK_ROWS_H
#define BURNISH_EMULATOR_CHECK_ROWS_H

#include "Check/Samples.h"
#include "Check/Trial.h"
#include "Evaluator/GroupEvaluator.h"
#include "IR/Subjects.h"

namespace burnish {

/// A trial whose rows are yet to be drawn.
Trial makeRowTrial(const Subject &S, const Variant &V, unsigned NumRows,
                   uint64_t Seed);
void drawRow(const Subject &S, Sampler &Samples, Trial &T, unsigned Row);

/// Draws again the rows that \p Evaluate blames. If some stay undefined, or
/// race, the work-items from the first of them on are left out.
GroupOutcome findDefinedRows(const Subject &S, Sampler &Samples, Trial &T,
                             llvm::function_ref<GroupOutcome()> Evaluate);

} // namespace burnish

#endif
