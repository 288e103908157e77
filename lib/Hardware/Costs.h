// Looks up Costs.def for a subtarget.

#ifndef BURNISH_HARDWARE_COSTS_H
#define BURNISH_HARDWARE_COSTS_H

#include "Hardware/AMDGPU.h"

namespace burnish {

/// The rows of the table.
enum class Cost : uint8_t {
#define COST(Row, ...) Row,
#include "Hardware/Costs.def"
#undef COST
};

/// In the row's own unit: slots for an instruction, and otherwise clocks.
unsigned costOf(Cost Row, const TargetSubtargetInfo &ST);

/// Whether the vector instruction of this name runs on the transcendental unit.
bool isTranscendental(StringRef Name);

} // namespace burnish

#endif
