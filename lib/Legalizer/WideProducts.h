// Side conditions and builders for td/Legalizer/WideProducts.td.

#ifndef BURNISH_LEGALIZER_WIDEPRODUCTS_H
#define BURNISH_LEGALIZER_WIDEPRODUCTS_H

#include "Core/CombineContext.h"

namespace burnish {

/// Whether the legalizer lacks a rule for the high half of \p Product.
bool lacksHighHalf(CombineContext &C, const MachineInstr &Product);
Register buildUnsignedHighHalf(CombineContext &C, const MachineInstr &Product);
void lowerCheckedProduct(CombineContext &C, MachineInstr &Product);

} // namespace burnish

#endif
