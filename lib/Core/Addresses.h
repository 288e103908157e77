// Takes apart the addresses and offsets of loads, and gives them immediates.

#ifndef BURNISH_CORE_ADDRESSES_H
#define BURNISH_CORE_ADDRESSES_H

#include "Core/CombineContext.h"
#include "Hardware/LoadIntrinsics.h"

namespace burnish {

/// Makes the load read \p Base, and adds \p Constant to its immediate.
void moveToImmediate(CombineContext &C, MachineOperand &Offset, VReg Base,
                     uint64_t Constant);

uint64_t immediateOf(const MachineInstr &Load);

/// An address or an offset, split at its constant.
struct Displaced {
  /// Invalid when there is only the constant.
  Register Base;
  int64_t Offset = 0;
  /// Those of the addition; all that make sense when there is none.
  uint32_t Flags = MachineInstr::NoUWrap;
};

Displaced splitDisplacement(CombineContext &C, VReg Address);
Displaced bufferOffset(CombineContext &C, const MachineInstr &MI,
                       const BufferLoad &Load);

uint32_t immediateOf(const MachineInstr &MI, const BufferLoad &Load);

/// Whether stock can take the 64-bit \p Offset into a load as it stands.
bool isSelectedAsPart(CombineContext &C, VReg Offset);

bool isScalarLoad(CombineContext &C, const MachineInstr &MI);

} // namespace burnish

#endif
