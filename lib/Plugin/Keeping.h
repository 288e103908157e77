// Keeps the functions that the user names on SelectionDAG.

#ifndef BURNISH_PLUGIN_KEEPING_H
#define BURNISH_PLUGIN_KEEPING_H

#include "llvm/Pass.h"
#include "llvm/Support/Error.h"
#include "llvm/Target/TargetMachine.h"

namespace burnish {

/// Fails on a bad rule name or pattern.
llvm::Error checkFlags();

/// The first pass. It marks the functions to keep, and reports bad flags.
/// A \p Refusal says why Burnish cannot run in this LLVM. After either error
/// every function is kept, so that code generation can come to its end.
llvm::Pass *createKeepMarker(const llvm::TargetMachine &TM,
                             std::string Refusal);

} // namespace burnish

#endif
