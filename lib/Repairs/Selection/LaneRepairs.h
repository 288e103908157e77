// Side conditions and builders for td/Repairs/Selection/LaneRepairs.td.

#ifndef BURNISH_REPAIRS_SELECTION_LANEREPAIRS_H
#define BURNISH_REPAIRS_SELECTION_LANEREPAIRS_H

#include "Core/CombineContext.h"

namespace burnish {

Register buildWaveShuffle(CombineContext &C, const GIntrinsic &Call);

/// Whether ds_bpermute_b32 can read any lane of the wave.
bool permutesWholeWave(CombineContext &C);
Register buildWavePermute(CombineContext &C, const GIntrinsic &Call);

/// Whether \p Mask may be set for lanes that are off where it is read, although
/// a compare in that block made it.
bool mayHaveInactiveBits(CombineContext &C, VReg Mask);

/// Whether buildActiveBits made \p Mask in the block of \p Reader.
bool isMaskedFor(CombineContext &C, VReg Mask, const MachineInstr &Reader);
Register buildActiveBits(CombineContext &C, VReg Mask);

bool isWiderThanWave(CombineContext &C, VReg Mask);

Register buildBallotOfCompare(CombineContext &C, const MachineInstr &Call);

/// \p Call is an intrinsic that passes its one input on.
void widenToWord(CombineContext &C, MachineInstr &Call);
Register buildByWord(CombineContext &C, const GIntrinsic &Call);

/// Casts the result of \p Call, and each input of the same type.
void castToWord(CombineContext &C, MachineInstr &Call);

} // namespace burnish

#endif
