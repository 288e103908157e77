// Copies a plain function into kernels that load its arguments and store its
// result.

#ifndef BURNISH_EMULATOR_IR_WRAPPERS_H
#define BURNISH_EMULATOR_IR_WRAPPERS_H

#include "IR/Subjects.h"

namespace burnish {

/// Fills in the signature and the two kernels of \p S, or else its refusal.
void wrapInKernels(llvm::Function &F, Subject &S, const std::string &Prefix);

} // namespace burnish

#endif
