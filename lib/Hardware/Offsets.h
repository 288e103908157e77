// The immediate offset fields of scalar, buffer and global memory instructions.
// docs/hardware/offsets.md gives the sources.

#ifndef BURNISH_HARDWARE_OFFSETS_H
#define BURNISH_HARDWARE_OFFSETS_H

#include "Hardware/AMDGPU.h"

namespace burnish {

/// What an instruction can add to an offset that is held in a register.
class OffsetField {
public:
  /// A field that takes nothing.
  OffsetField() = default;
  /// Takes the multiples of \p Granule, a power of two, that fit in \p Bits.
  OffsetField(unsigned Bits, unsigned Granule)
      : Mask(maskTrailingOnes<uint32_t>(Bits) & -Granule) {}

  /// The part of \p Offset that goes in the field. What is left is the same
  /// for neighbouring offsets.
  uint32_t part(uint64_t Offset) const { return Offset & Mask; }
  bool holds(uint64_t Offset) const { return part(Offset) == Offset; }

private:
  uint32_t Mask = 0;
};

/// The unit in which an access of \p Bytes may have its offset split.
unsigned offsetGranule(uint64_t Bytes);

/// The field of an s_load or s_buffer_load that also has an SGPR offset.
OffsetField scalarOffsetField(const TargetSubtargetInfo &ST, unsigned Granule);

/// The field of a MUBUF or MTBUF instruction.
OffsetField bufferOffsetField(const TargetSubtargetInfo &ST, unsigned Granule);

/// The field of the MUBUF loads that stand in for a divergent scalar load of
/// \p Bytes, narrowed if \p Offset leaves no room for the later pieces.
OffsetField divergentOffsetField(const TargetSubtargetInfo &ST, uint64_t Bytes,
                                 uint32_t Offset);

/// The size of the signed field of a global_ instruction.
unsigned globalOffsetBits(const TargetSubtargetInfo &ST);

/// Whether a buffer access's VGPR offset plus its immediate is known not to
/// wrap. Where that is unsettled, LLVM assumes that it wraps.
bool hasWideBufferOffsetSum(const TargetSubtargetInfo &ST);

} // namespace burnish

#endif
