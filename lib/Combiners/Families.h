// The helpers that rules may call.

#ifndef BURNISH_COMBINERS_FAMILIES_H
#define BURNISH_COMBINERS_FAMILIES_H

#include "Combiners/ArgumentLoads.h"
#include "Combiners/Arithmetic.h"
#include "Combiners/Bitfield.h"
#include "Combiners/BufferOffsets.h"
#include "Combiners/Bytes.h"
#include "Combiners/Compares.h"
#include "Combiners/ConstantMoves.h"
#include "Combiners/ConstantOperands.h"
#include "Combiners/ConstantSelects.h"
#include "Combiners/ExtremeNetworks.h"
#include "Combiners/FloatArithmetic.h"
#include "Combiners/FloatMinMax.h"
#include "Combiners/FloatPacked.h"
#include "Combiners/FloatSigns.h"
#include "Combiners/Fusion.h"
#include "Combiners/GlobalAddresses.h"
#include "Combiners/KnownBits.h"
#include "Combiners/LaneOrder.h"
#include "Combiners/LoadGroups.h"
#include "Combiners/LocalAddresses.h"
#include "Combiners/Memory.h"
#include "Combiners/Multiply.h"
#include "Combiners/Narrowing.h"
#include "Combiners/Permute.h"
#include "Combiners/Phis.h"
#include "Combiners/Repairs.h"
#include "Combiners/ScalarLoadOffsets.h"
#include "Combiners/ScalarOperands.h"
#include "Combiners/ShortLoads.h"
#include "Combiners/VectorLanes.h"
#include "Combiners/Wide.h"

#endif
