// The helpers of td/Combiners/Float/FloatPacked.td.

#ifndef BURNISH_COMBINERS_FLOAT_FLOATPACKED_H
#define BURNISH_COMBINERS_FLOAT_FLOATPACKED_H

#include "Core/CombineContext.h"
#include "Core/ConstantBus.h"
#include "Core/FieldSources.h"

namespace burnish {

bool isCheaperPacked(CombineContext &C, const MachineInstr &Difference);

/// One 32-bit word of a register.
struct RegisterWord {
  Register Reg;
  unsigned Index = 0;
};

/// An input of a packed instruction, and where its two lanes come from.
struct GatheredPair {
  MachineOperand *Input = nullptr;
  RegisterWord Low, High;
};

bool matchGatheredPair(CombineContext &C, MachineInstr &Packed,
                       GatheredPair &Pair);
void selectHalves(CombineContext &C, const GatheredPair &Pair);

/// Whether only packed 16-bit instructions read \p Pair.
bool matchPackedReaders(CombineContext &C, VReg Pair, Readers &Found);
bool matchHalvesOfWord(CombineContext &C, VReg Pair, HalvesOfWord &Halves);
void readHalves(CombineContext &C, const Readers &Found,
                const HalvesOfWord &Halves);
bool repeatsShortRegister(CombineContext &C, const MachineInstr &Sequence);
void dropHighHalf(CombineContext &C, MachineInstr &Sequence,
                  const Readers &Found);

bool isCheaperAsPack(CombineContext &C, VReg Low, VReg High);
Register buildFloatPack(CombineContext &C, VReg Low, VReg High);

bool readsLoneLane(CombineContext &C, const MachineInstr &Extract);
Register buildOnLane(CombineContext &C, const MachineInstr &Operation,
                     VReg Index);

} // namespace burnish

#endif
