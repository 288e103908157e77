// What differs in kind between the LLVMs that Burnish builds against.

#ifndef BURNISH_COMPAT_VERSION_H
#define BURNISH_COMPAT_VERSION_H

#include "llvm/Config/llvm-config.h"

namespace burnish {

/// Whether AMDGPU has regbankselect, beside amdgpu-regbankselect.
constexpr bool HasRegBankSelect = LLVM_VERSION_MAJOR == 22;
/// Whether "no-nans-fp-math" and "no-infs-fp-math" still promise anything.
constexpr bool HasFiniteMathAttributes = LLVM_VERSION_MAJOR == 22;
/// Whether stock knows that a minimum or maximum with a number is no NaN.
constexpr bool InfersNoNaNsOfBounds = LLVM_VERSION_MAJOR > 22;
/// Whether a load of a kernel's arguments stays marked as dereferenceable after
/// a call.
constexpr bool MarksArgumentLoads = LLVM_VERSION_MAJOR == 22;

} // namespace burnish

#endif
