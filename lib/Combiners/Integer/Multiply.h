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
bool isNeedlesslySeparate(const MachineInstr &Mad);

bool hasOneResultInUse(CombineContext &C, const MachineInstr &MI);
void replaceWithMultiply(CombineContext &C, const MachineInstr &Half,
                         const MachineInstr &Mad);

} // namespace burnish

#endif
