// The rules of burnish-input-repair, by the file that defines them.

#ifndef BURNISH_REPAIRS_IR_INPUTREPAIR_H
#define BURNISH_REPAIRS_IR_INPUTREPAIR_H

#include "Core/IRRuleSet.h"

namespace burnish {

// InputRepairConversions.cpp
extern const IRRule BFloatRemainderToFloat, HugeIntegerToInfinity,
    WideIntegerToOddDouble, WideSaturationToSelects;

// InputRepairUniformity.cpp
extern const IRRule MaskedItemToWaveBase;

// InputRepairPrintf.cpp
extern const IRRule WholeWordStringToPrecision;

} // namespace burnish

#endif
