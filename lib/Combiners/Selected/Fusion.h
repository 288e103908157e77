// Side conditions and builders for td/Combiners/Selected/Fusion.td.

#ifndef BURNISH_COMBINERS_SELECTED_FUSION_H
#define BURNISH_COMBINERS_SELECTED_FUSION_H

#include "Core/CombineContext.h"

namespace burnish {

using SourceList = ArrayRef<const MachineOperand *>;

/// Whether one instruction can read all of \p Sources with no extra move, and
/// the one that defines \p Inner then dies.
bool canFuse(CombineContext &C, VReg Dst, const MachineOperand &Inner,
             SourceList Sources);

bool canFuseScalarShift(CombineContext &C, VReg Dst,
                        const MachineOperand &Shifted,
                        const MachineOperand &Addend);

/// Whether SDWA would save the instructions that make both factors.
bool multipliesParts(CombineContext &C, const MachineInstr &Multiply);

bool areInlineBounds(CombineContext &C, const MachineOperand &Low,
                     const MachineOperand &High, bool Signed);

bool isPlainAdd64(CombineContext &C, const MachineInstr &Low,
                  const MachineInstr &High);
void replaceWithAdd64(CombineContext &C, const MachineInstr &Low,
                      const MachineInstr &High);

bool isScalarAdd64(CombineContext &C, const MachineInstr &Pair);
Register buildScalarAdd64(CombineContext &C, const MachineInstr &Pair);

} // namespace burnish

#endif
