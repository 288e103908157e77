// Finds the steps of a region that can issue as one v_dual instruction.

#ifndef BURNISH_SCHEDULING_ISSUEORDERPAIRS_H
#define BURNISH_SCHEDULING_ISSUEORDERPAIRS_H

#include "Scheduling/IssueOrderRegion.h"

namespace burnish {

/// Joins steps of \p Plan that are at most \p Window apart.
void formPairs(const Region &R, Schedule &Plan, unsigned Window);

} // namespace burnish

#endif
