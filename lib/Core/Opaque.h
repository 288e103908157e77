// The one way to hide a value from LLVM's passes on IR. A freeze will not do:
// they delete it once they know that the value is not poison.

#ifndef BURNISH_CORE_OPAQUE_H
#define BURNISH_CORE_OPAQUE_H

#include "llvm/IR/Use.h"

namespace burnish {

/// Makes \p U read its value through a call that no pass knows, and that is as
/// uniform as the value. burnish-reveal removes the call after structurizecfg.
/// A buffer fat pointer may be hidden only once it has been lowered.
void hide(llvm::Use &U);

bool isHidden(const llvm::Value *V);

} // namespace burnish

#endif
