// Helpers of td/Repairs/Selection/MatrixRepairs.td.

#ifndef BURNISH_REPAIRS_SELECTION_MATRIXREPAIRS_H
#define BURNISH_REPAIRS_SELECTION_MATRIXREPAIRS_H

#include "Core/CombineContext.h"

namespace burnish {

MachineOperand *findMisreadIndex(CombineContext &C, GIntrinsic &Call);

bool mayGetNoClass(CombineContext &C, const GIntrinsic &Call);

bool losesKeptBytes(CombineContext &C, const GIntrinsic &Call);
Register buildInsertedNibbles(CombineContext &C, const GIntrinsic &Call);

/// An input that \p MI computes from, and that bank selection may put in AGPRs.
MachineOperand *findAccumulatorInput(CombineContext &C, MachineInstr &MI);
Register buildVectorCopy(CombineContext &C, VReg Value);

} // namespace burnish

#endif
