// Removes the copies that only save a value from being overwritten too soon.

#ifndef BURNISH_SCHEDULING_SCALARCOPIESSAVES_H
#define BURNISH_SCHEDULING_SCALARCOPIESSAVES_H

#include "Hardware/AMDGPU.h"
#include "llvm/CodeGen/MachineFunction.h"

namespace burnish {

bool readSavedValuesEarly(MachineFunction &MF);

} // namespace burnish

#endif
