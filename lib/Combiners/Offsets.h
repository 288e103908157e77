#ifndef BURNISH_COMBINERS_OFFSETS_H
#define BURNISH_COMBINERS_OFFSETS_H

#include "Combiners/BufferOffsets.h"
#include "Combiners/ScalarLoadOffsets.h"

#endif
