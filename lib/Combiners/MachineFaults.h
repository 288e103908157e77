// The helpers of the repairs that td/MachineFaults.td lists.

#ifndef BURNISH_COMBINERS_MACHINEFAULTS_H
#define BURNISH_COMBINERS_MACHINEFAULTS_H

#include "Combiners/ClampRepairs.h"
#include "Combiners/DppRepairs.h"

#endif
