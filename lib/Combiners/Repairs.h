#ifndef BURNISH_COMBINERS_REPAIRS_H
#define BURNISH_COMBINERS_REPAIRS_H

#include "Combiners/ArithmeticRepairs.h"
#include "Combiners/Booleans.h"
#include "Combiners/LaneMaskMerges.h"
#include "Combiners/LoweringRepairs.h"
#include "Combiners/ScalarUnit.h"
#include "Combiners/SelectionRepairs.h"
#include "Combiners/True16.h"

#endif
