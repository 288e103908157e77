// The widths and offsets that a single load instruction can have.

#ifndef BURNISH_HARDWARE_LOADWIDTHS_H
#define BURNISH_HARDWARE_LOADWIDTHS_H

#include "Hardware/AMDGPU.h"
#include "llvm/CodeGen/MachineMemOperand.h"
#include "llvm/Support/Alignment.h"

namespace burnish {

enum class LoadUnit : uint8_t { Scalar, Buffer, Global, Flat, Scratch, LDS };

/// Scalar loads read only memory that no lane can have written.
bool canLoadAsScalar(const MachineMemOperand &Access);

/// The unit that serves a plain load into VGPRs.
LoadUnit vectorLoadUnit(unsigned AddressSpace);

/// Whether \p Unit loads this many dwords in one instruction of its fastest
/// kind. Only LDS, and flat loads that may reach it, need more than dword
/// alignment for that.
bool hasLoadWidth(const TargetSubtargetInfo &ST, LoadUnit Unit, unsigned Dwords,
                  Align Alignment = Align(16));

/// Whether an access of several dwords that may reach LDS through a flat
/// pointer must be aligned to its size: gfx10.1's lds-misaligned-bug.
bool needsNaturalAlignment(const TargetSubtargetInfo &ST,
                           unsigned AddressSpace);

/// Whether a plain load can hold the constant \p Offset in its encoding. This
/// is the range that all generations with an offset field have in common.
bool hasLoadOffset(const TargetSubtargetInfo &ST, LoadUnit Unit,
                   int64_t Offset);

/// Whether scratch memory is reached by its own instructions, not a buffer's.
bool usesFlatScratch(const TargetSubtargetInfo &ST);

/// Whether the target's mode lets an access of \p Ty start at any byte.
bool allowsAnyAlignment(const TargetSubtargetInfo &ST, unsigned AddressSpace,
                        LLT Ty);

} // namespace burnish

#endif
