// Clears the dmask bits of channels that nothing reads.

#include "Combiners/Memory/Narrowing.h"
#include "Core/Vectors.h"
#include "Hardware/LoadIntrinsics.h"

using namespace burnish;

bool burnish::matchUnusedChannels(CombineContext &C, const MachineInstr &MI,
                                  KeptLanes &Kept) {
  std::optional<ImageLoad> Load = describeImageLoad(MI);
  if (!Load || !Load->HasLanePerChannel || Load->IsVolatile)
    return false;
  bool WritesStatus = MI.getOperand(Load->TexFailCtrl).getImm() != 0;
  uint64_t DMask = MI.getOperand(Load->DMask).getImm();
  LLT Ty = C.type(MI.getOperand(0));
  Kept.LaneBits = Ty.getScalarSizeInBits();
  // The legalizer puts the status in the lane after the last channel.
  bool HasStatusLane = WritesStatus && !isa<GIntrinsic>(MI);
  unsigned Channels = popcount(DMask);
  if (MI.getNumExplicitDefs() + HasStatusLane != (WritesStatus ? 2 : 1) ||
      !isUInt<4>(DMask) || !Ty.isVector() ||
      !is_contained({16U, 32U}, Kept.LaneBits) ||
      Ty.getNumElements() < Channels + HasStatusLane)
    return false;

  // Lanes past the last channel are undefined already.
  Kept.Mask = demandedLanes(C, MI.getOperand(0), Kept.LaneBits) &
              APInt::getLowBitsSet(Ty.getNumElements(), Channels);
  // Without a channel nothing is fetched, and there is no status.
  if (Kept.Mask.isZero())
    Kept.Mask.setBit(0);
  if (Kept.Mask.popcount() >= Channels)
    return false;
  if (HasStatusLane)
    Kept.Mask.setBit(Channels);
  return true;
}

void burnish::narrowImageLoad(CombineContext &C, MachineInstr &MI,
                              const KeptLanes &Kept) {
  MachineOperand &DMask = MI.getOperand(MI.getNumExplicitDefs() + 1);
  // Lane i is the channel of the i-th set bit.
  int64_t Left = DMask.getImm(), Narrow = 0;
  for (unsigned Lane = 0; Lane < Kept.Mask.getActiveBits(); ++Lane) {
    if (Kept.Mask[Lane])
      Narrow |= Left & -Left;
    Left &= Left - 1;
  }
  DMask.setImm(Narrow);
  shrinkResult(C, MI, Kept, /*SkippedBytes=*/0);
}
