// The helpers of td/Combiners/Float/FloatConstants.td.

#ifndef BURNISH_COMBINERS_FLOAT_FLOATCONSTANTS_H
#define BURNISH_COMBINERS_FLOAT_FLOATCONSTANTS_H

#include "Core/CombineContext.h"

namespace burnish {

bool matchCanonicalConstant(CombineContext &C, VReg K,
                            std::optional<APFloat> &Value);
bool matchClampedConstant(CombineContext &C, VReg K,
                          std::optional<APFloat> &Value);
APFloat quietNaN(LLT Ty);

} // namespace burnish

#endif
