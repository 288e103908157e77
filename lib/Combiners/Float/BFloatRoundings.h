// Helpers of td/Combiners/Float/BFloatRoundings.td.

#ifndef BURNISH_COMBINERS_FLOAT_BFLOATROUNDINGS_H
#define BURNISH_COMBINERS_FLOAT_BFLOATROUNDINGS_H

#include "Core/CombineContext.h"

namespace burnish {

/// The floats whose roundings fill a register. No low one stands for zero.
struct RoundedHalves {
  Register Low, High;
};

bool matchRoundedPair(CombineContext &C, VReg Pair, RoundedHalves &Halves);
bool matchWidenedRounding(CombineContext &C, VReg Half, RoundedHalves &Halves);
Register buildRoundedPair(CombineContext &C, VReg Pair,
                          const RoundedHalves &Halves);

/// The low half of a constant whose high half is zero or undefined.
std::optional<APInt> findShortConstant(CombineContext &C, VReg Word);
bool isOnlyPackedOrStored(CombineContext &C, VReg Half);

} // namespace burnish

#endif
