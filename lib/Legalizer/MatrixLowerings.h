// Matrix products that stock GlobalISel cannot legalize or select.

#ifndef BURNISH_LEGALIZER_MATRIXLOWERINGS_H
#define BURNISH_LEGALIZER_MATRIXLOWERINGS_H

#include "Core/CombineContext.h"

namespace burnish {

/// The index of a sparse product, if it is wider than the instruction's.
MachineOperand *findWideSparseIndex(CombineContext &C, GIntrinsic &Call);
void truncateSparseIndex(CombineContext &C, GIntrinsic &Call);

/// Whether \p Call sums floats, and rounds the result to bfloats.
bool isRoundingProduct(const GIntrinsic &Call);
Register buildRoundingProduct(CombineContext &C, const GIntrinsic &Call);

} // namespace burnish

#endif
