// Keeps the functions that the user names on SelectionDAG.

#ifndef BURNISH_PLUGIN_KEEPING_H
#define BURNISH_PLUGIN_KEEPING_H

#include "llvm/Pass.h"
#include "llvm/Support/Error.h"
#include "llvm/Target/TargetMachine.h"

namespace llvm {
class PassBuilder;
} // namespace llvm

namespace burnish {

/// Fails on a bad rule name or pattern.
llvm::Error checkFlags();

/// The first pass. It marks the functions to keep, and reports bad flags.
/// A \p Refusal says why Burnish cannot run in this LLVM. After either error
/// every function is kept, so that code generation can come to its end.
llvm::Pass *createKeepMarker(const llvm::TargetMachine &TM,
                             std::string Refusal);

/// Makes LTO turn the annotations into attributes. It may split the module, as
/// it does for HIP, and only one part keeps the list of annotations.
void markBeforeSplitting(llvm::PassBuilder &Builder);

} // namespace burnish

#endif
