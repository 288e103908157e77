// Side conditions and builders for td/Combiners/Memory/PreloadedArguments.td.

#ifndef BURNISH_COMBINERS_MEMORY_PRELOADEDARGUMENTS_H
#define BURNISH_COMBINERS_MEMORY_PRELOADEDARGUMENTS_H

#include "Core/CombineContext.h"

namespace burnish {

/// \p Offset is that of \p Load among the kernel's arguments, in bytes.
bool matchPreloaded(CombineContext &C, const MachineInstr &Load,
                    unsigned &Offset);
Register buildPreloaded(CombineContext &C, LLT Ty, unsigned Offset);

} // namespace burnish

#endif
