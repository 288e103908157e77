// One spelling for llc's options.

#ifndef BURNISH_COMPAT_OPTIONS_H
#define BURNISH_COMPAT_OPTIONS_H

#include "Compat/Version.h"
#include "llvm/Target/CGPassBuilderOption.h"

namespace burnish {

/// What -global-isel says, if it is given.
inline std::optional<bool> globalISelFlag() {
  auto Flag = llvm::getCGPassBuilderOption().EnableGlobalISelOption;
#if LLVM_VERSION_MAJOR == 22
  return Flag;
#else
  if (Flag == llvm::cl::boolOrDefault::BOU_UNSET)
    return std::nullopt;
  return Flag == llvm::cl::boolOrDefault::BOU_TRUE;
#endif
}

} // namespace burnish

#endif
