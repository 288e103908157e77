// Side conditions and builders for td/Combiners/Integer/Funnels.td.

#ifndef BURNISH_COMBINERS_INTEGER_FUNNELS_H
#define BURNISH_COMBINERS_INTEGER_FUNNELS_H

#include "Core/CombineContext.h"

namespace burnish {

bool isShortFunnel(LLT Ty);
Register buildShortFunnel(CombineContext &C, const MachineInstr &Funnel);
Register buildLongFunnel(CombineContext &C, const MachineInstr &Funnel);

bool isCheaperByElement(CombineContext &C, VReg Amounts);
Register buildFunnelByElement(CombineContext &C, const MachineInstr &Funnel);

} // namespace burnish

#endif
