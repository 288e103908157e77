// Packed f32 instructions, in selected code in SSA form.

#ifndef BURNISH_COMBINERS_FLOAT_FLOATPAIRS_H
#define BURNISH_COMBINERS_FLOAT_FLOATPAIRS_H

#include "Core/RuleControl.h"

namespace burnish {

/// The bits of an input's modifiers. A plain instruction has only the first.
enum PairModifier : uint8_t {
  NegateLow = 1,
  NegateHigh = 2,
  LowReadsHigh = 4,
  HighReadsHigh = 8
};

/// Returns whether \p MF has changed.
bool unpackHalfRead(MachineFunction &MF, const RuleControl &Rules);

} // namespace burnish

#endif
