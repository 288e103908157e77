// Helpers of td/Legalizer/FloatModes.td.

#ifndef BURNISH_LEGALIZER_FLOATMODES_H
#define BURNISH_LEGALIZER_FLOATMODES_H

#include "Core/CombineContext.h"

namespace burnish {

Register buildRoundingQuery(CombineContext &C);
void changeRounding(CombineContext &C, MachineInstr &Change);
Register buildModeQuery(CombineContext &C);

} // namespace burnish

#endif
