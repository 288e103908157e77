// The helpers of the families in td/Lanes.td.

#ifndef BURNISH_COMBINERS_LANES_H
#define BURNISH_COMBINERS_LANES_H

#include "Combiners/LoadGroups.h"
#include "Combiners/Narrowing.h"
#include "Combiners/ShortLoads.h"
#include "Combiners/VectorLanes.h"

#endif
