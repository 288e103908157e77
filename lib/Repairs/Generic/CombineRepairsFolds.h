// What stock's combiners may fold a value to, before they reach a faulty
// combine. Each answer is yes when its search runs out.

#ifndef BURNISH_REPAIRS_GENERIC_COMBINEREPAIRSFOLDS_H
#define BURNISH_REPAIRS_GENERIC_COMBINEREPAIRSFOLDS_H

#include "Core/CombineContext.h"

namespace burnish {

bool mayFoldToUndefined(CombineContext &C, VReg Reg);
bool mayFoldToConstant(CombineContext &C, VReg Reg);
/// Whether every lane of \p Reg may.
bool mayFoldToConstantLanes(CombineContext &C, VReg Reg);
/// For a value of more than 64 bits.
bool mayFoldToSignExtension(CombineContext &C, VReg Reg);

/// Whether \p Reg may become a result of an instruction that has several.
bool mayFoldToOneOfResults(CombineContext &C, VReg Reg);

/// Whether \p Outer, of 64 bits, may become a minimum of a maximum, or the
/// reverse, that is not known to have its bounds in order.
bool mayBeCrossedClamp(CombineContext &C, const MachineInstr &Outer);
/// Whether a truncation to 16 bits may come to read \p Reg.
bool mayBeShortened(CombineContext &C, VReg Reg);
/// A use through which \p Reg, or a vector with it, is truncated or extended.
MachineOperand *findUseBeforeCast(CombineContext &C, VReg Reg);
/// Whether a G_ANYEXT may come to read \p Reg.
bool mayBeAnyExtended(CombineContext &C, VReg Reg);
bool mayBeAddedTo(CombineContext &C, VReg Reg);

} // namespace burnish

#endif
