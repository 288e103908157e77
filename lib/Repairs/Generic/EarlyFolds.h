// Runs the combines that td/Repairs/Generic/EarlyFolds.td lists.

#ifndef BURNISH_REPAIRS_GENERIC_EARLYFOLDS_H
#define BURNISH_REPAIRS_GENERIC_EARLYFOLDS_H

#include "Core/RuleControl.h"

namespace burnish {

/// Returns whether anything was folded.
bool runEarlyFolds(MachineFunction &MF);

} // namespace burnish

#endif
