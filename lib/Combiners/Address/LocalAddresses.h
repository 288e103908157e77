// Side conditions and builders for td/Combiners/Address/LocalAddresses.td.

#ifndef BURNISH_COMBINERS_ADDRESS_LOCALADDRESSES_H
#define BURNISH_COMBINERS_ADDRESS_LOCALADDRESSES_H

#include "Core/CombineContext.h"

namespace burnish {

bool knowsStaticSize(CombineContext &C);
Register buildStaticSize(CombineContext &C);

bool isVectorLocal(CombineContext &C, VReg Pointer);
/// Whether \p Reg << \p Shift is a constant that the offset field can hold.
bool matchLocalOffset(CombineContext &C, VReg Reg, unsigned Shift,
                      int64_t &Offset);
/// Whether the field of each access at \p Address can hold only the part
/// \p Near of the constant \p Offset.
bool matchFarLocalOffset(CombineContext &C, VReg Address, VReg Offset,
                         int64_t &Near);
bool isOffsetFromZero(CombineContext &C, VReg Pointer);

/// Whether \p Sum, an add or an or, is the sum of its operands.
bool addsOperands(CombineContext &C, const MachineInstr &Sum);

Register buildOffsetPointer(CombineContext &C, VReg Pointer, int64_t Offset);
Register buildOffsetSum(CombineContext &C, VReg Pointer, VReg X,
                        int64_t Offset);
Register buildScaledSum(CombineContext &C, VReg Pointer, VReg X, unsigned Shift,
                        int64_t Offset);

/// Whether \p Pointer is a constant that a buffer access to scratch memory
/// could hold in its offset field, though it is not defined as one.
bool isHiddenScratchOffset(CombineContext &C, VReg Pointer);

/// Finds another register with the scalar address of the selected LDS access
/// \p Access, which an access just before it reads.
bool matchEarlierAddress(CombineContext &C, const MachineInstr &Access,
                         Register &First);

} // namespace burnish

#endif
