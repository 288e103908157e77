// The functions that are added to a module to check a plain function.

#ifndef BURNISH_EMULATOR_IR_WRAPPERS_H
#define BURNISH_EMULATOR_IR_WRAPPERS_H

#include "IR/Signature.h"
#include "llvm/ADT/Twine.h"

namespace burnish {

/// A copy of \p F with as many parameters inreg as SGPRs can hold, which moves
/// its work to the scalar unit. Null if it would be the same as \p F.
llvm::Function *makeUniformCopy(llvm::Function &F, const Signature &Rows,
                                const llvm::Twine &Name);

/// Whether \p Start, or anything that it names, names a \p Wanted constant.
bool reaches(const llvm::Function &Start,
             llvm::function_ref<bool(const llvm::Constant &)> Wanted);

/// LLVM only lays out LDS variables for kernels. These seem to call \p
/// Functions, but no such call is compiled. There are two, so that the code
/// does not depend on its caller, or none if it uses no such variable.
llvm::SmallVector<llvm::Function *, 2>
makeLdsOwners(llvm::ArrayRef<const llvm::Function *> Functions,
              const std::string &Prefix);

/// A kernel that does for the IR's evaluator what CallFrame does for the
/// interpreter. It is never compiled.
llvm::Function *makeCaller(const llvm::Function &F, const Signature &Rows);

} // namespace burnish

#endif
