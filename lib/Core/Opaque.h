// Hides a value from LLVM's passes on IR. A freeze will not do:
// they delete it once they know that the value is not poison.

#ifndef BURNISH_CORE_OPAQUE_H
#define BURNISH_CORE_OPAQUE_H

#include "llvm/IR/IRBuilder.h"

namespace burnish {

/// Makes \p U read its value through a call that no pass knows, and that is as
/// uniform as the value. burnish-reveal removes the call after structurizecfg.
/// A buffer fat pointer may be hidden only once it has been lowered.
void hide(llvm::Use &U);

bool isHidden(const llvm::Value *V);

/// \p V, through empty assembly whose result is in VGPRs. That hides it from
/// the machine passes too, and makes it divergent.
llvm::Value *buildDivergent(llvm::IRBuilderBase &B, llvm::Value *V);

bool isMarkedDivergent(const llvm::Value *Word);

} // namespace burnish

#endif
