// Side conditions and builders for td/Combiners/Integer/Division.td.

#ifndef BURNISH_COMBINERS_INTEGER_DIVISION_H
#define BURNISH_COMBINERS_INTEGER_DIVISION_H

#include "Core/CombineContext.h"

namespace burnish {

bool isNeverNegative(CombineContext &C, VReg Reg);

/// Whether the divisor is a constant for which no shift or inverse will do.
bool needsReciprocal(CombineContext &C, const MachineInstr &Division);

bool isCheaperInWords(CombineContext &C, const MachineInstr &Division);
Register buildDivisionInWords(CombineContext &C, const MachineInstr &Division);

/// Stands for a division: a multiply by Factor, and a shift right.
struct Reciprocal {
  int64_t Factor, Shift;
};
bool matchShortReciprocal(CombineContext &C, VReg X, VReg Divisor,
                          Reciprocal &Found);
bool matchSignedReciprocal(CombineContext &C, VReg X, VReg Divisor,
                           Reciprocal &Found);
Register buildWideSignedDivision(CombineContext &C,
                                 const MachineInstr &Division);

} // namespace burnish

#endif
