// Side conditions and builders for td/Combiners/Memory/Narrowing.td.

#ifndef BURNISH_COMBINERS_MEMORY_NARROWING_H
#define BURNISH_COMBINERS_MEMORY_NARROWING_H

#include "Core/Addresses.h"
#include "Core/CombineContext.h"
#include "Hardware/LoadIntrinsics.h"
#include "Hardware/LoadWidths.h"

namespace burnish {

/// The lanes of a load's result that its narrow form still loads.
struct KeptLanes {
  unsigned LaneBits = 32;
  APInt Mask;

  unsigned skippedBytes() const { return Mask.countr_zero() * LaneBits / 8; }
};

/// Whether \p MI reads an image or a buffer, and may go because nothing needs
/// its results.
bool isUnusedLoad(CombineContext &C, const MachineInstr &MI);
void replaceWithUndef(CombineContext &C, MachineInstr &MI);

bool matchUnusedChannels(CombineContext &C, const MachineInstr &MI,
                         KeptLanes &Kept);
void narrowImageLoad(CombineContext &C, MachineInstr &MI,
                     const KeptLanes &Kept);

bool matchUnusedFormatLanes(CombineContext &C, const MachineInstr &MI,
                            KeptLanes &Kept);
bool matchUnusedBufferDwords(CombineContext &C, const MachineInstr &MI,
                             KeptLanes &Kept);
bool matchUnusedLastDword(CombineContext &C, const MachineInstr &MI,
                          KeptLanes &Kept);
void narrowBufferLoad(CombineContext &C, MachineInstr &MI,
                      const KeptLanes &Kept);

bool matchUnusedLoadDwords(CombineContext &C, const MachineInstr &MI,
                           KeptLanes &Kept);
void narrowPlainLoad(CombineContext &C, MachineInstr &MI,
                     const KeptLanes &Kept);

/// \name Shared by the kinds of load
/// @{

/// Finds the shortest run of lanes, short of all, that covers \p Used and that
/// \p Allows(first, count). It prefers one that starts at lane 0.
bool findShortestRun(const APInt &Used,
                     function_ref<bool(unsigned, unsigned)> Allows, APInt &Run);

/// Whether \p Test holds for an instruction near \p MI in its block.
bool hasNeighbour(const MachineInstr &MI,
                  function_ref<bool(const MachineInstr &)> Test);

/// Whether two loads touch, and \p Unit can load both at once.
bool joinIntoOneLoad(CombineContext &C, LoadUnit Unit, const MachineInstr &A,
                     const Displaced &AtA, const MachineInstr &B,
                     const Displaced &AtB);

/// Makes \p MI define only the kept lanes, and rebuilds its old result after
/// it, with the others undefined.
void shrinkResult(CombineContext &C, MachineInstr &MI, const KeptLanes &Kept,
                  unsigned SkippedBytes);
/// @}

} // namespace burnish

#endif
