// Helpers of td/Repairs/Selection/MatrixRepairs.td.

#ifndef BURNISH_REPAIRS_SELECTION_MATRIXREPAIRS_H
#define BURNISH_REPAIRS_SELECTION_MATRIXREPAIRS_H

#include "Core/CombineContext.h"

namespace burnish {

MachineOperand *findMisreadIndex(CombineContext &C, GIntrinsic &Call);

bool mayGetNoClass(CombineContext &C, const GIntrinsic &Call);

bool losesKeptBytes(CombineContext &C, const GIntrinsic &Call);
Register buildInsertedNibbles(CombineContext &C, const GIntrinsic &Call);

/// Whether \p MI computes from one input, which bank selection may put in
/// AGPRs.
bool computesFromAccumulator(CombineContext &C, const MachineInstr &MI);
Register buildVectorCopy(CombineContext &C, VReg Value);

} // namespace burnish

#endif
