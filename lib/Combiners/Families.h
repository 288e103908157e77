// The helpers that rules may call.

#ifndef BURNISH_COMBINERS_FAMILIES_H
#define BURNISH_COMBINERS_FAMILIES_H

#include "Combiners/Bitfield.h"
#include "Combiners/Constants.h"
#include "Combiners/Float.h"
#include "Combiners/Lanes.h"
#include "Combiners/Offsets.h"
#include "Combiners/Repairs.h"

#endif
