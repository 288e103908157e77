// The helpers of td/Combiners/Memory/ScalarSpans.td.

#ifndef BURNISH_COMBINERS_MEMORY_SCALARSPANS_H
#define BURNISH_COMBINERS_MEMORY_SCALARSPANS_H

#include "Core/CombineContext.h"

namespace burnish {

/// Whether the load of \p Result is to become one with others.
bool isInScalarSpan(CombineContext &C, VReg Result);
/// Replaces them all.
void loadScalarSpan(CombineContext &C, VReg Result);

} // namespace burnish

#endif
