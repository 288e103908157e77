// What is known of floating-point registers in generic MIR. Unlike LLVM's own
// queries, these follow values round loops and through vectors.

#ifndef BURNISH_ANALYSIS_FLOATFACTS_H
#define BURNISH_ANALYSIS_FLOATFACTS_H

#include "Analysis/Definitions.h"
#include "llvm/ADT/APFloat.h"

namespace burnish {

enum class FloatFact : uint8_t {
  NeverNaN,
  NeverSignalling,
  /// Not a denormal that arithmetic would flush in the function's mode.
  Flushed
};

/// The most definitions that one query looks at.
constexpr unsigned MaxFloatDefinitions = 64;

/// Whether \p Fact holds for every element of \p Reg.
bool isKnown(FloatFact Fact, VReg Reg, const MachineFunction &MF);

/// Whether canonicalizing \p Reg changes nothing.
inline bool isCanonical(VReg Reg, const MachineFunction &MF) {
  return isKnown(FloatFact::NeverSignalling, Reg, MF) &&
         isKnown(FloatFact::Flushed, Reg, MF);
}

/// Whether a minimum or a maximum takes its other operand when \p Reg is a NaN.
bool losesAsNaN(VReg Reg, const MachineFunction &MF);

/// Whether \p Use is read as a number, so that its reader gives the same
/// whether or not it has been canonicalized.
bool isArithmeticInput(const MachineOperand &Use);

/// The value of a constant of 16, 32 or 64 bits, or of a splat of one.
std::optional<APFloat> floatConstant(VReg Reg, const MachineRegisterInfo &MRI);

} // namespace burnish

#endif
