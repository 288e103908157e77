// Takes calls of s.buffer.load.imm through the IR passes of code generation,
// and hands them to either selector as the plain intrinsic.

#ifndef BURNISH_LEGALIZER_BRIDGE_H
#define BURNISH_LEGALIZER_BRIDGE_H

#include "llvm/IR/Module.h"
#include "llvm/Pass.h"
#include "llvm/Target/TargetMachine.h"

namespace burnish {

/// The pass that must come before any other, the verifier included. It reports
/// bad calls, and respells the rest so that the verifier accepts them.
llvm::Pass *createIntrinsicCheck(const llvm::TargetMachine &TM);

/// Checks and lowers at once, for a pipeline that takes no passes of ours.
void lowerIntrinsicNow(llvm::Module &M, const llvm::TargetMachine &TM);

} // namespace burnish

#endif
