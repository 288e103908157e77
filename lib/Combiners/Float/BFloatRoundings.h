// Helpers of td/Combiners/Float/BFloatRoundings.td.

#ifndef BURNISH_COMBINERS_FLOAT_BFLOATROUNDINGS_H
#define BURNISH_COMBINERS_FLOAT_BFLOATROUNDINGS_H

#include "Core/CombineContext.h"

namespace burnish {

/// The floats whose roundings fill a register.
struct RoundedHalves {
  Register Low, High;
};

bool matchRoundedPair(CombineContext &C, VReg Pair, RoundedHalves &Halves);
Register buildRoundedPair(CombineContext &C, VReg Pair,
                          const RoundedHalves &Halves);

/// The float whose rounding is the low half of \p Half, if any.
Register findRoundedFloat(CombineContext &C, VReg Half);
Register buildRoundingBesideZero(CombineContext &C, VReg X, bool IsHigh);

/// An earlier rounding that, like \p Second, is of one float and only stored.
MachineInstr *findStoredPartner(CombineContext &C, MachineInstr &Second);
void pairStoredRoundings(CombineContext &C, MachineInstr &Second);

/// The x for which \p Sum is x with its bias, if \p Guard takes \p Arm just
/// when x is a number.
Register findGuardedFloat(CombineContext &C, const GSelect &Guard, VReg Arm,
                          VReg Sum);

/// The low half of a constant whose high half is zero or undefined.
std::optional<APInt> findShortConstant(CombineContext &C, VReg Word);
bool isOnlyPackedOrStored(CombineContext &C, VReg Half);
/// \p Select, with \p K in one arm and the high half of \p X in the other.
/// Whether the shift is free anyway, while a shifted \p K would need a move of
/// its own beside that for the low half.
bool isCheaperWithSDWA(CombineContext &C, VReg K);
Register buildChosenHighHalf(CombineContext &C, const GSelect &Select, VReg K,
                             VReg X);

} // namespace burnish

#endif
