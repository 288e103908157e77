// The operands of the intrinsics that read images and buffers. LLVM's own
// tables are hidden, so these go by name and signature.

#ifndef BURNISH_HARDWARE_LOADINTRINSICS_H
#define BURNISH_HARDWARE_LOADINTRINSICS_H

#include "Hardware/AMDGPU.h"
#include "llvm/CodeGen/MachineInstr.h"

namespace burnish {

/// \p CachePolicy is the number of that operand.
bool isVolatile(const MachineInstr &MI, unsigned CachePolicy);
bool isSwizzled(const MachineInstr &MI, unsigned CachePolicy);

struct ImageLoad {
  /// Operand numbers.
  unsigned DMask;
  unsigned TexFailCtrl;
  /// False for gather4 and msaa_load, which return four texels of one channel.
  bool HasLanePerChannel;
  bool IsGather;
  bool IsVolatile;
};

/// Takes an intrinsic or its legalized form.
/// Nothing for a store, an atomic or a sample without a result.
std::optional<ImageLoad> describeImageLoad(const MachineInstr &MI);

struct BufferLoad {
  enum Kind : uint8_t { Scalar, Dwords, Format, Typed };
  Kind Form;
  /// Operand numbers. The offset is the one that is checked against the range.
  unsigned Descriptor;
  unsigned Offset;
  unsigned CachePolicy;
  /// Only s.buffer.load.imm has this part of the offset.
  std::optional<unsigned> Immediate;

  bool convertsFormat() const { return Form == Format || Form == Typed; }
};

/// Nothing for an atomic load or a load into LDS.
std::optional<BufferLoad> describeBufferLoad(const MachineInstr &MI);

} // namespace burnish

#endif
