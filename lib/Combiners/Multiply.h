// Side conditions and builders for td/Multiply.td.

#ifndef BURNISH_COMBINERS_MULTIPLY_H
#define BURNISH_COMBINERS_MULTIPLY_H

#include "Analysis/ScalarGuess.h"
#include "Combiners/CombineContext.h"

namespace burnish {

/// Whether both values fit in \p Bits, as unsigned numbers or else as signed.
bool bothFit(CombineContext &C, VReg X, VReg Y, unsigned Bits, bool &Signed);
bool isWideningMultiply(CombineContext &C, VReg X, VReg Y, bool &Signed);

inline bool isSignedMad64(const MachineInstr &Mad) {
  return Mad.getOpcode() == AMDGPU::G_AMDGPU_MAD_I64_I32;
}
Register buildMad64(CombineContext &C, bool Signed, VReg A, VReg B,
                    VReg Addend);
bool isVectorProduct(CombineContext &C, VReg Product, VReg Factor);
Register buildWideMad(CombineContext &C, VReg X, VReg Y, VReg Addend);
/// Whether \p Term is made on the vector unit for \p Sum alone, in its block.
bool isVectorTerm(CombineContext &C, VReg Term, VReg Sum);
bool isNeedlesslySeparate(const MachineInstr &Mad);
Register buildWideMul24(CombineContext &C, VReg Dst, VReg A, VReg B);
Register buildMul24(CombineContext &C, bool Signed, VReg A, VReg B);

bool hasOneResultInUse(CombineContext &C, const MachineInstr &MI);
void replaceWithMultiply(CombineContext &C, const MachineInstr &Half,
                         const MachineInstr &Mad);

} // namespace burnish

#endif
