// Side conditions and builders for td/Repairs/Selection/ConstantBusRepairs.td.

#ifndef BURNISH_REPAIRS_SELECTION_CONSTANTBUSREPAIRS_H
#define BURNISH_REPAIRS_SELECTION_CONSTANTBUSREPAIRS_H

#include "Core/CombineContext.h"

namespace burnish {

/// Whether the selector could join \p Reader and what it reads into an
/// instruction with more SGPRs than the constant bus allows.
bool mayExceedConstantBus(CombineContext &C, MachineInstr &Reader);
void moveScalarsToVGPRs(CombineContext &C, MachineInstr &Reader);

} // namespace burnish

#endif
