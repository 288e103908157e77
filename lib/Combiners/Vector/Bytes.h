// Side conditions and builders for td/Combiners/Vector/Bytes.td.

#ifndef BURNISH_COMBINERS_VECTOR_BYTES_H
#define BURNISH_COMBINERS_VECTOR_BYTES_H

#include "Core/CombineContext.h"

namespace burnish {

/// Whether \p Reg is a vector of bytes that arrives as whole dwords.
bool isPackedBytes(CombineContext &C, VReg Reg);
bool isOneByteShift(CombineContext &C, VReg Amounts);

/// Builds the operation \p MI on one dword of each of its inputs.
using DwordBuilder = Register(CombineContext &C, const MachineInstr &MI,
                              Register X, Register Y);
DwordBuilder buildByteLogic, buildByteShift, buildByteArithmetic;
Register buildPerDword(CombineContext &C, VReg Dst, DwordBuilder Build);

bool isCheaperSelectedInDwords(CombineContext &C, VReg X, VReg Y);
Register buildDwordSelects(CombineContext &C, VReg Condition, VReg X, VReg Y);

struct VectorDword {
  Register Vector;
  unsigned Index;
};
bool matchWholeDwords(CombineContext &C, VReg Bytes,
                      SmallVector<VectorDword> &Dwords);
Register buildFromDwords(CombineContext &C, LLT Ty,
                         ArrayRef<VectorDword> Dwords);

Register buildPackedRotate(CombineContext &C, VReg Dst);

} // namespace burnish

#endif
