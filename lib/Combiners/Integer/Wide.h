// Side conditions and builders for td/Combiners/Integer/Wide.td.

#ifndef BURNISH_COMBINERS_INTEGER_WIDE_H
#define BURNISH_COMBINERS_INTEGER_WIDE_H

#include "Core/CombineContext.h"

namespace burnish {

bool fitsLowHalf(CombineContext &C, VReg Dst, bool &Signed);
Register buildInLowHalf(CombineContext &C, VReg Dst, bool Signed);
bool matchNarrowCompare(CombineContext &C, VReg Dst,
                        CmpInst::Predicate &Narrow);
bool worksInHighHalf(CombineContext &C, const MachineInstr &MI);
Register buildInHighHalf(CombineContext &C, const MachineInstr &MI);
Register buildLowHalfOfShift(CombineContext &C, VReg Wide);
/// Whether \p Amount is a constant that splits a half. \p Right is the same
/// shift, taken to the right.
bool matchUnevenFunnel(CombineContext &C, VReg Shifted, VReg Amount,
                       unsigned &Right);

Register buildFarShift(CombineContext &C, const MachineInstr &Shift);
/// Whether truncated_operation_to_narrow will come to \p Wide.
bool endsInLowHalf(CombineContext &C, VReg Wide);

inline bool isPairOfWords(LLT Ty) {
  return Ty == S64 || Ty == AnyVector{2, 32};
}
bool isCheaperAsScalarHalves(CombineContext &C, const MachineInstr &MI);
Register buildScalarHalves(CombineContext &C, const MachineInstr &MI);

} // namespace burnish

#endif
