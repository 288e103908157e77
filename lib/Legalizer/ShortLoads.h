// Side conditions and builders for td/Legalizer/ShortLoads.td.

#ifndef BURNISH_LEGALIZER_SHORTLOADS_H
#define BURNISH_LEGALIZER_SHORTLOADS_H

#include "Core/CombineContext.h"

namespace burnish {

bool isD16GatherWithStatus(CombineContext &C, const MachineInstr &MI);
bool isD16FormatWithStatus(CombineContext &C, const MachineInstr &MI);
void splitOffStatus(CombineContext &C, MachineInstr &MI);

bool loadsThreeD16Channels(CombineContext &C, const MachineInstr &MI);
void loadFourD16Channels(CombineContext &C, MachineInstr &MI);

bool isShortScalarBufferLoad(CombineContext &C, const MachineInstr &MI);
void loadEnclosingDwords(CombineContext &C, MachineInstr &MI);

} // namespace burnish

#endif
