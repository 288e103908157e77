// The helpers of td/ScalarLoadOffsets.td.

#ifndef BURNISH_COMBINERS_SCALARLOADOFFSETS_H
#define BURNISH_COMBINERS_SCALARLOADOFFSETS_H

#include "Combiners/ConstantPart.h"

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

/// Whether a scalar load could take \p Base and \p Offset, whose sum is
/// \p Address, as separate parts that are each less aligned than it needs.
bool mayLoseLowBits(CombineContext &C, VReg Address, VReg Base, VReg Offset);

} // namespace burnish

#endif
