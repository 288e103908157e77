// Operations that would round twice, or in the wrong mode, as exact steps and
// one rounding.

#ifndef BURNISH_LEGALIZER_STRICTFLOATSEXACTSTEPS_H
#define BURNISH_LEGALIZER_STRICTFLOATSEXACTSTEPS_H

#include "Core/IRRuleSet.h"
#include "llvm/IR/IntrinsicInst.h"

namespace burnish {

/// Whether the plain operation would round to nearest, or in several steps,
/// where \p Call asks for the present mode.
bool wouldMisround(const ConstrainedFPIntrinsic &Call);

extern const IRRule DirectedOperationToExactSteps;

} // namespace burnish

#endif
