// The helpers that rules may call.

#ifndef BURNISH_COMBINERS_FAMILIES_H
#define BURNISH_COMBINERS_FAMILIES_H

#include "Combiners/ArgumentLoads.h"
#include "Combiners/Arithmetic.h"
#include "Combiners/Bitfield.h"
#include "Combiners/Bytes.h"
#include "Combiners/Compares.h"
#include "Combiners/Constants.h"
#include "Combiners/ExtremeNetworks.h"
#include "Combiners/Float.h"
#include "Combiners/Fusion.h"
#include "Combiners/GlobalAddresses.h"
#include "Combiners/KnownBits.h"
#include "Combiners/LaneOrder.h"
#include "Combiners/Lanes.h"
#include "Combiners/LocalAddresses.h"
#include "Combiners/Memory.h"
#include "Combiners/Multiply.h"
#include "Combiners/Offsets.h"
#include "Combiners/Permute.h"
#include "Combiners/Phis.h"
#include "Combiners/Repairs.h"
#include "Combiners/Wide.h"

#endif
