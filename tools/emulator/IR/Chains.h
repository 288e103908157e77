// A shader that ends by jumping to the next one is checked as though it
// returned what it hands on.

#ifndef BURNISH_EMULATOR_IR_CHAINS_H
#define BURNISH_EMULATOR_IR_CHAINS_H

namespace llvm {
class Function;
class StructType;
} // namespace llvm

namespace burnish {

enum HandedMember { HandedScalars, HandedVectors, HandedTarget, HandedExec };

/// The type of what \p F hands on, or null if it has no llvm.amdgcn.cs.chain.
/// Throws Unsupported if its jumps are not alike.
llvm::StructType *handedType(const llvm::Function &F);

/// For the IR's evaluator: a copy of \p F that returns what it hands on,
/// followed by an i1 that says whether it jumps.
llvm::Function *makeReturningCopy(const llvm::Function &F);

} // namespace burnish

#endif
