// The helpers of the families in td/Lanes.td.

#ifndef BURNISH_COMBINERS_LANES_H
#define BURNISH_COMBINERS_LANES_H

#include "Combiners/Narrowing.h"

#endif
