// The helpers of td/Constants.td.

#ifndef BURNISH_COMBINERS_CONSTANTS_H
#define BURNISH_COMBINERS_CONSTANTS_H

#include "Combiners/ConstantMoves.h"
#include "Combiners/ConstantOperands.h"
#include "Combiners/ConstantSelects.h"

#endif
