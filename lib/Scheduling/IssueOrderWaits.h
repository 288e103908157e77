// Orders the steps of a region so that few wait for the result of another.

#ifndef BURNISH_SCHEDULING_ISSUEORDERWAITS_H
#define BURNISH_SCHEDULING_ISSUEORDERWAITS_H

#include "Scheduling/IssueOrderRegion.h"

namespace burnish {

/// No step passes \p Window others, which bounds the registers that the new
/// order needs. Returns false, and changes nothing, if that saves no time.
bool hideWaits(Schedule &Plan, unsigned Window);

} // namespace burnish

#endif
