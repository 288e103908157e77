// Matrix products that can run while a vector load is on its way.

#ifndef BURNISH_SCHEDULING_LOADORDERPRODUCTS_H
#define BURNISH_SCHEDULING_LOADORDERPRODUCTS_H

#include "Hardware/AMDGPU.h"
#include "llvm/CodeGen/MachineFunction.h"

namespace burnish {

/// Runs once registers are allocated, and returns whether \p MF has changed.
bool hoistProductsAboveWaits(MachineFunction &MF);

} // namespace burnish

#endif
