// Side conditions and builders for td/Repairs/Generic/MultiplyRepairs.td.

#ifndef BURNISH_REPAIRS_GENERIC_MULTIPLYREPAIRS_H
#define BURNISH_REPAIRS_GENERIC_MULTIPLYREPAIRS_H

#include "Core/CombineContext.h"

namespace burnish {

Register buildLongMultiplication(CombineContext &C, VReg X, VReg Y);

Register buildWideMul24(CombineContext &C, VReg Dst, VReg A, VReg B);

} // namespace burnish

#endif
