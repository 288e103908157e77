// The floating-point mode that a function runs in. The sources are in
// docs/hardware/float.md.

#ifndef BURNISH_HARDWARE_FLOATMODE_H
#define BURNISH_HARDWARE_FLOATMODE_H

#include "Hardware/AMDGPU.h"
#include "llvm/CodeGen/MachineFunction.h"

namespace burnish {

/// Whether a minimum or a maximum tells a signalling NaN from a quiet one.
bool minMaxSeesSignallingNaNs(const MachineFunction &MF);

/// Whether the clamp modifier turns a NaN into 0.
bool clampsNaNToZero(const MachineFunction &MF);

/// Whether arithmetic on \p Size bits is known to keep denormals, in its inputs
/// and in its results.
bool keepsDenormals(const MachineFunction &MF, unsigned Size);

/// Whether arithmetic on \p Size bits is known to give no denormal.
bool flushesResults(const MachineFunction &MF, unsigned Size);

/// Whether arithmetic on \p Size bits is known to read a denormal as zero.
bool flushesInputs(const MachineFunction &MF, unsigned Size);

/// Whether the function may treat -0 and +0 alike throughout.
bool ignoresSignedZeros(const MachineFunction &MF);

/// Whether the function promises that no value in it is a NaN.
bool hasNoNaNs(const MachineFunction &MF);

} // namespace burnish

#endif
