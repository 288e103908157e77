// Side conditions and builders for td/Combiners/Address/LocalAddresses.td.

#ifndef BURNISH_COMBINERS_ADDRESS_LOCALADDRESSES_H
#define BURNISH_COMBINERS_ADDRESS_LOCALADDRESSES_H

#include "Core/CombineContext.h"

namespace burnish {

/// The offset (Value << Shift) + Bias.
struct BiasedIndex {
  Register Value;
  unsigned Shift = 0;
  int64_t Bias = 0;
};

bool isVectorLocal(CombineContext &C, VReg Pointer);
/// Whether \p Reg << \p Shift is a constant that the offset field can hold.
bool matchLocalOffset(CombineContext &C, VReg Reg, unsigned Shift,
                      int64_t &Offset);
bool isOffsetFromZero(CombineContext &C, VReg Pointer);
bool matchBiasedIndex(CombineContext &C, VReg Offset, BiasedIndex &Index);

Register buildOffsetPointer(CombineContext &C, VReg Pointer, int64_t Offset);
Register buildOffsetSum(CombineContext &C, VReg Pointer, VReg X,
                        int64_t Offset);
Register buildUnbiasedPointer(CombineContext &C, VReg Pointer,
                              const BiasedIndex &Index);

} // namespace burnish

#endif
