// Side conditions and builders for td/Combiners/Integer/Arithmetic.td.

#ifndef BURNISH_COMBINERS_INTEGER_ARITHMETIC_H
#define BURNISH_COMBINERS_INTEGER_ARITHMETIC_H

#include "Core/CombineContext.h"

namespace burnish {

/// Whether \p Compare holds just when \p X - \p Y is not the negative one.
bool choosesPositiveDifference(CombineContext &C, const MachineInstr &Compare,
                               VReg X, VReg Y);
bool isSignedCompare(const MachineInstr &Compare);

/// Whether \p Compare gives \p Outcome just when adding the constant \p Addend
/// to its first operand carries.
bool testsForCarry(CombineContext &C, const MachineInstr &Compare, VReg Addend,
                   bool Outcome);
/// What \p Count counts, or -1 if no bit is set.
Register buildBitSearch(CombineContext &C, const MachineInstr &Count);

/// Whether \p Bit is \p A & \p B & 1, in any order.
bool isCommonLowBit(CombineContext &C, VReg Bit, VReg A, VReg B);
/// The average of \p B and the value that \p Halve shifts.
Register buildAverage(CombineContext &C, const MachineInstr &Halve, VReg B);

inline bool isScalarVariable(CombineContext &C, VReg Reg) {
  return C.inSGPR(C.source(Reg)) && !C.constant(Reg);
}
/// Whether \p Sum only goes into another sum.
bool isInnerTerm(CombineContext &C, VReg Sum);

/// Whether the constant \p K needs no move to be the third term of \p Sum.
bool isFreeTerm(CombineContext &C, VReg K, VReg Sum);

} // namespace burnish

#endif
