// The helpers of td/Combiners/Float/FloatSums.td.

#ifndef BURNISH_COMBINERS_FLOAT_FLOATSUMS_H
#define BURNISH_COMBINERS_FLOAT_FLOATSUMS_H

#include "Core/CombineContext.h"

namespace burnish {

/// The operands that lead from a sum to the innermost product in it.
using ProductChain = SmallVector<const MachineOperand *, 4>;

bool matchProductChain(CombineContext &C, const MachineOperand &Start,
                       ProductChain &Links);
Register buildWithInnerAddend(CombineContext &C, const ProductChain &Links);

bool isUnitOfEitherSign(CombineContext &C, VReg K);
/// \p Y and \p One are the operands of a sum or a difference.
Register buildDistributed(CombineContext &C, VReg Product, VReg X,
                          const MachineOperand &Y, const MachineOperand &One);

bool isCheaperAsProduct(CombineContext &C, const MachineInstr &Sum);

} // namespace burnish

#endif
