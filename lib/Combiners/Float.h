// The helpers of td/Float.td.

#ifndef BURNISH_COMBINERS_FLOAT_H
#define BURNISH_COMBINERS_FLOAT_H

#include "Combiners/FloatArithmetic.h"
#include "Combiners/FloatMinMax.h"
#include "Combiners/FloatPacked.h"
#include "Combiners/FloatSigns.h"

#endif
