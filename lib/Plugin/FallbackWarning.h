// Adds the cause to LLVM's warning about a fallback to SelectionDAG.

#ifndef BURNISH_PLUGIN_FALLBACKWARNING_H
#define BURNISH_PLUGIN_FALLBACKWARNING_H

#include "llvm/Pass.h"
#include "llvm/Target/TargetMachine.h"

namespace burnish {

llvm::Pass *createFallbackWarning(const llvm::TargetMachine &TM);

void warnOfFallback(const llvm::Function &F, std::string Cause);

} // namespace burnish

#endif
