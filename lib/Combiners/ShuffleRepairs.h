// Side conditions and builders for td/ShuffleRepairs.td.

#ifndef BURNISH_COMBINERS_SHUFFLEREPAIRS_H
#define BURNISH_COMBINERS_SHUFFLEREPAIRS_H

#include "Combiners/CombineContext.h"

namespace burnish {

Register buildWaveShuffle(CombineContext &C, const GIntrinsic &Call);

} // namespace burnish

#endif
