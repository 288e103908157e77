// Helpers of td/Repairs/Selection/MatrixRepairs.td.

#ifndef BURNISH_REPAIRS_SELECTION_MATRIXREPAIRS_H
#define BURNISH_REPAIRS_SELECTION_MATRIXREPAIRS_H

#include "Core/CombineContext.h"
#include "Hardware/Banks.h"

namespace burnish {

MachineOperand *findMisreadIndex(CombineContext &C, GIntrinsic &Call);

bool mayGetNoClass(CombineContext &C, const GIntrinsic &Call);

bool losesKeptBytes(CombineContext &C, const GIntrinsic &Call);
Register buildInsertedNibbles(CombineContext &C, const GIntrinsic &Call);

/// The result of \p MI, which has one input of the same type.
Register buildInVGPR(CombineContext &C, const MachineInstr &MI);

} // namespace burnish

#endif
