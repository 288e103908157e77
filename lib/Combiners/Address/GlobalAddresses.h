// Side conditions and builders for td/Combiners/Address/GlobalAddresses.td.

#ifndef BURNISH_COMBINERS_ADDRESS_GLOBALADDRESSES_H
#define BURNISH_COMBINERS_ADDRESS_GLOBALADDRESSES_H

#include "Core/CombineContext.h"

namespace burnish {

bool willBeScalar(CombineContext &C, VReg Reg);
bool isScalarGlobal(CombineContext &C, VReg Pointer);
/// A constant is no \p Scalar here: it belongs outermost, in the immediate.
bool isVectorPlusScalar(CombineContext &C, VReg Vector, VReg Scalar);
/// Whether each of \p Steps multiplies or shifts by a constant. \p Scale is the
/// factor of them all.
bool matchScale(CombineContext &C, std::initializer_list<VReg> Steps,
                APInt &Scale);

/// Whether \p Index is a 32-bit number extended.
bool isExtendedIndex(CombineContext &C, VReg Index, bool &Signed);

bool isMixedIndex(CombineContext &C, VReg Vector, VReg Scalar);
bool isCheaperSplit(CombineContext &C, VReg Sum, VReg Vector,
                    const APInt &Scale);
Register buildSplitIndex(CombineContext &C, VReg Base, VReg Vector, VReg Scalar,
                         const APInt &Scale);
bool joinAsOffset(CombineContext &C, VReg V, VReg W);

bool isVectorOffset(CombineContext &C, VReg Offset);
/// Weighs all the addresses that add the extended \p Index, shifted by \p
/// Shift.
bool isCheaperAsMad64(CombineContext &C, VReg Index, unsigned Shift);
bool isCheaperInHalves(CombineContext &C, VReg Offset, VReg Index,
                       unsigned Shift);
bool isOnlyAnOffset(CombineContext &C, VReg Value);

/// Whether only accesses read \p Address, and cannot hold its constant
/// \p Offset. \p Near is the part that they can.
bool matchFarOffset(CombineContext &C, VReg Address, VReg Offset,
                    int64_t &Near);
/// \p Base plus \p Offset less \p Near, made once in a block.
Register shareFarBase(CombineContext &C, VReg Base, VReg Offset, int64_t Near);
/// Whether a vector access of \p Value has a scalar \p Address, whose constant
/// \p Offset fits neither its field nor its VGPR.
bool isFarScalarAddress(CombineContext &C, VReg Value, VReg Address,
                        VReg Offset);
/// Whether an access adds up \p Address itself.
bool isBaseAndOffset(CombineContext &C, VReg Address);

} // namespace burnish

#endif
