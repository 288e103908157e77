// One spelling for what LLVM 22 and 23 spell differently in the MC layer.

#ifndef BURNISH_COMPAT_MC_H
#define BURNISH_COMPAT_MC_H

#include "Compat/Version.h"
#include "llvm/MC/MCSubtargetInfo.h"

namespace burnish {

/// For what LLVM 22 returns by pointer and LLVM 23 by reference.
template <typename T> const T &referent(const T *Pointer) { return *Pointer; }
template <typename T> const T &referent(const T &Reference) {
  return Reference; // NOLINT(bugprone-return-const-ref-from-parameter)
}

inline llvm::StringRef keyOf(const llvm::SubtargetFeatureKV &Feature) {
#if LLVM_VERSION_MAJOR == 22
  return Feature.Key;
#else
  return Feature.key();
#endif
}

} // namespace burnish

#endif
