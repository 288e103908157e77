// Side conditions and builders for td/Repairs/Selection/ElementRepairs.td.

#ifndef BURNISH_REPAIRS_SELECTION_ELEMENTREPAIRS_H
#define BURNISH_REPAIRS_SELECTION_ELEMENTREPAIRS_H

#include "Core/CombineContext.h"

namespace burnish {

Register buildAtConstantIndex(CombineContext &C, VReg Dst);

/// The result of \p Access, which extracts or inserts a 64-bit element.
Register buildByHalves(CombineContext &C, const MachineInstr &Access);

/// Whether stock would split \p Index into a base and a constant.
bool hasConstantTerm(CombineContext &C, VReg Index);

/// Whether \p Reg is a copy that has only one reader.
bool isPrivateCopy(CombineContext &C, VReg Reg);

/// Whether \p Base may be negative while its sum with \p Constant is not.
bool mayLeaveNegative(CombineContext &C, VReg Base, VReg Constant);

/// For a merge, a concatenation or an unmerge.
bool hasOddScalarParts(CombineContext &C, const MachineInstr &MI);
void regroupByWords(CombineContext &C, MachineInstr &MI);

} // namespace burnish

#endif
