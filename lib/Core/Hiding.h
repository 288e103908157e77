// The one way to hide a generic register's definition from stock's passes.

#ifndef BURNISH_CORE_HIDING_H
#define BURNISH_CORE_HIDING_H

#include "Core/CombineContext.h"

namespace burnish {

/// \p X, behind a freeze, which nothing looks through and which selects to no
/// code. The pre- and post-legalizer combiners delete a freeze of what cannot
/// be poison, so before them it freezes a G_ASSERT_ALIGN, of which they cannot
/// know that. opaque_to_source then removes both; a later one stays until
/// selection.
Register buildOpaque(CombineContext &C, VReg X);

bool isOpaque(CombineContext &C, VReg X);

/// What \p X hides, if it is opaque, and otherwise \p X.
Register skipOpaque(CombineContext &C, VReg X);

/// Whether \p X is the result of a G_ASSERT_ALIGN that is true of any value.
bool isTrivialAssertAlign(CombineContext &C, VReg X);

bool isFrozen(CombineContext &C, VReg X);

} // namespace burnish

#endif
