// Side conditions and builders for td/Combiners/Address/GlobalAddresses.td.

#ifndef BURNISH_COMBINERS_ADDRESS_GLOBALADDRESSES_H
#define BURNISH_COMBINERS_ADDRESS_GLOBALADDRESSES_H

#include "Core/CombineContext.h"

namespace burnish {

/// The offset Sum * Scale, where Sum is Vector + Scalar.
struct MixedIndex {
  Register Sum, Vector, Scalar;
  APInt Scale;
};

/// The offset Value << Shift, where Value is a 32-bit number extended.
struct ScaledIndex {
  Register Value;
  unsigned Shift = 0;
  bool Signed = false;
};

bool isScalarGlobal(CombineContext &C, VReg Pointer);
/// A constant is no \p Scalar here: it belongs outermost, in the immediate.
bool isVectorPlusScalar(CombineContext &C, VReg Vector, VReg Scalar);
Register buildGatheredSum(CombineContext &C, VReg Vector, VReg Scalar,
                          VReg Other);
bool matchMixedIndex(CombineContext &C, VReg Offset, MixedIndex &Index);
bool isCheaperSplit(CombineContext &C, const MixedIndex &Index);
Register buildSplitIndex(CombineContext &C, VReg Base, const MixedIndex &Index);
bool joinAsOffset(CombineContext &C, VReg V, VReg W);

bool matchScaledIndex(CombineContext &C, VReg Offset, ScaledIndex &Index);
bool isCheaperAsMad64(CombineContext &C, VReg Base, VReg Offset,
                      const ScaledIndex &Index);
Register buildScaledAddress(CombineContext &C, VReg Base,
                            const ScaledIndex &Index);
bool isOnlyAnOffset(CombineContext &C, VReg Value);
Register buildAddressMad64(CombineContext &C, bool Signed, VReg A, VReg B,
                           VReg Base);

} // namespace burnish

#endif
