// The helpers of the repairs that td/GenericFaults.td lists.

#ifndef BURNISH_COMBINERS_GENERICFAULTS_H
#define BURNISH_COMBINERS_GENERICFAULTS_H

#include "Combiners/CombineRepairs.h"
#include "Combiners/LoadRepairs.h"
#include "Combiners/MathRepairs.h"
#include "Combiners/ShuffleRepairs.h"
#include "Combiners/StackRepairs.h"
#include "Combiners/TruthTableRepairs.h"

#endif
