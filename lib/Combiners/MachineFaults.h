// The helpers of the repairs that td/MachineFaults.td lists.

#ifndef BURNISH_COMBINERS_MACHINEFAULTS_H
#define BURNISH_COMBINERS_MACHINEFAULTS_H

#include "Combiners/DppRepairs.h"
#include "Combiners/FrameRepairs.h"
#include "Combiners/OutputRepairs.h"

#endif
