// The helpers of td/Combiners/Address/ScalarLoadOffsets.td.

#ifndef BURNISH_COMBINERS_ADDRESS_SCALARLOADOFFSETS_H
#define BURNISH_COMBINERS_ADDRESS_SCALARLOADOFFSETS_H

#include "Core/ConstantPart.h"

namespace burnish {

/// \name 64-bit addresses
/// @{
bool matchScalarAddress(CombineContext &C, MachineOperand &Address,
                        ConstantPart &Part);
void applyScalarAddress(CombineContext &C, MachineOperand &Address,
                        const ConstantPart &Part);
/// @}

/// \name 32-bit addresses
/// @{
bool matchShortAddress(CombineContext &C, MachineOperand &Address,
                       ConstantPart &Part);
void applyShortAddress(CombineContext &C, MachineOperand &Address,
                       const ConstantPart &Part);
/// @}

/// Whether the 64-bit \p Offset can be a load's SGPR offset, and is not yet in
/// the form in which stock sees that.
bool fitsSGPROffset(CombineContext &C, VReg Offset);

/// Whether only scalar loads use \p Address, and all can take an SGPR offset.
bool feedsOnlyScalarLoads(CombineContext &C, VReg Address);

} // namespace burnish

#endif
