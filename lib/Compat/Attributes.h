// Function attributes that are strings in LLVM 22, and enums in LLVM 23.

#ifndef BURNISH_COMPAT_ATTRIBUTES_H
#define BURNISH_COMPAT_ATTRIBUTES_H

#include "Compat/Version.h"
#include "llvm/IR/Function.h"

namespace burnish {

/// Completes a copy of the string attributes.
inline void copyDenormalModes(const llvm::Function &From, llvm::Function &To) {
#if LLVM_VERSION_MAJOR > 22
  if (From.hasFnAttribute(llvm::Attribute::DenormalFPEnv))
    To.addFnAttr(From.getFnAttribute(llvm::Attribute::DenormalFPEnv));
#endif
}

} // namespace burnish

#endif
