// Side conditions for td/Combiners/Memory/Forwarding.td.

#ifndef BURNISH_COMBINERS_MEMORY_FORWARDING_H
#define BURNISH_COMBINERS_MEMORY_FORWARDING_H

#include "Core/CombineContext.h"

namespace burnish {

bool matchStoredValue(CombineContext &C, const GLoad &Load, Register &Stored);

} // namespace burnish

#endif
