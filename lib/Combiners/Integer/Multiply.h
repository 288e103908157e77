// Side conditions and builders for td/Combiners/Integer/Multiply.td.

#ifndef BURNISH_COMBINERS_INTEGER_MULTIPLY_H
#define BURNISH_COMBINERS_INTEGER_MULTIPLY_H

#include "Analysis/ScalarGuess.h"
#include "Core/CombineContext.h"

namespace burnish {

/// Whether both values fit in \p Bits, as unsigned numbers or else as signed.
bool bothFit(CombineContext &C, VReg X, VReg Y, unsigned Bits, bool &Signed);
bool isWideningMultiply(CombineContext &C, VReg X, VReg Y, bool &Signed);

bool isVectorProduct(CombineContext &C, VReg Product, VReg Factor);
Register buildWideMad(CombineContext &C, VReg X, VReg Y, VReg Addend);
/// Whether \p Term is made on the vector unit for \p Sum alone, in its block.
bool isVectorTerm(CombineContext &C, VReg Term, VReg Sum);
/// Whether \p Next, a sum, dies once its multiplies take an addend.
bool isCheaperAsMad(CombineContext &C, VReg Product, VReg Next, VReg Factor);
bool isNeedlesslySeparate(const MachineInstr &Mad);

bool hasOneResultInUse(CombineContext &C, const MachineInstr &MI);
void replaceWithMultiply(CombineContext &C, const MachineInstr &Half,
                         const MachineInstr &Mad);

/// A multiply of the same factors near \p High, in its block.
MachineInstr *findLowProduct(CombineContext &C, MachineInstr &High);
void joinProductHalves(CombineContext &C, MachineInstr &High);

/// Whether the factors of \p Mad fit in 24 bits, as it reads them.
bool fitsSignOf(CombineContext &C, const MachineInstr &Mad, bool &Signed);
bool isCheaperAsMul24Pair(CombineContext &C, VReg Product);
Register buildMul24Pair(CombineContext &C, VReg A, VReg B, bool Signed);

/// 2^First + 2^Second or 2^First - 2^Second, in 32 bits.
struct TwoPowers {
  unsigned First, Second;
  bool Subtracts;
};
bool isSlowMultiply(CombineContext &C, VReg Product, VReg X, VReg Y);
bool matchTwoPowers(CombineContext &C, VReg Factor, TwoPowers &Found);
/// \p X times 2^Exponent.
Register buildPower(CombineContext &C, VReg X, unsigned Exponent);

/// Whether \p Inner is in a loop, and \p Outer is not in that loop.
bool isOutsideLoopOf(CombineContext &C, const MachineInstr &Outer,
                     const MachineInstr &Inner);

} // namespace burnish

#endif
