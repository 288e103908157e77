// The operands of memory accesses from which a constant can move into the
// instruction. For generic MIR before legalization.

#ifndef BURNISH_CORE_OFFSETOPERANDS_H
#define BURNISH_CORE_OFFSETOPERANDS_H

#include "Hardware/AMDGPU.h"
#include "llvm/CodeGen/MachineInstr.h"

namespace burnish {

/// The operands of s.buffer.load. With the last one it is s.buffer.load.imm.
namespace sbuffer {
enum Operand : uint8_t { Descriptor = 2, Offset, CachePolicy, Immediate };
} // namespace sbuffer

bool isScalarBufferLoad(const MachineInstr &MI);

inline bool hasImmediateOffset(const MachineInstr &ScalarBufferLoad) {
  return ScalarBufferLoad.getNumOperands() > sbuffer::Immediate;
}

/// Whether \p MI is a load that will be scalar, if its address gets an SGPR.
bool mayBeScalarLoad(const MachineInstr &MI);

/// Whether \p Use is the offset of a scalar buffer load, the per-lane offset of
/// another buffer access, or the address of a scalar load.
bool isOffsetOperand(const MachineOperand &Use);

} // namespace burnish

#endif
