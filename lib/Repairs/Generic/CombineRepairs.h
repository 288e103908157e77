// Side conditions and builders for td/Repairs/Generic/CombineRepairs.td.

#ifndef BURNISH_REPAIRS_GENERIC_COMBINEREPAIRS_H
#define BURNISH_REPAIRS_GENERIC_COMBINEREPAIRS_H

#include "Core/CombineContext.h"

namespace burnish {

void expandSaturatingShift(CombineContext &C, MachineInstr &Shift);
void divideAsBytes(CombineContext &C, MachineInstr &Division);

/// Whether \p Amounts is a vector with a lane that leaves \p Shifted poison.
bool hasOversizedLane(CombineContext &C, VReg Shifted, VReg Amounts);
/// Whether \p Amounts is a vector of constants that have yet to be worked out.
bool areUnfoldedAmounts(CombineContext &C, VReg Amounts);
Register buildBoundedAmounts(CombineContext &C, VReg Shifted, VReg Amounts);

/// Whether a sum reads \p FMA and has a flag that lets stock take it apart,
/// although \p FMA itself lacks that flag.
bool hasLooserSum(CombineContext &C, const MachineInstr &FMA);

/// Whether \p Inner adds two products, with an extension before or after it,
/// and is read by a sum with which it may not be reordered.
bool isOrderedMixedSum(CombineContext &C, const MachineInstr &Inner);

/// Whether anything but what buildOpaque builds reads \p Reg.
bool hasPlainReader(CombineContext &C, VReg Reg);
void hideResult(CombineContext &C, MachineInstr &MI);

/// Whether another call may have the operands of \p Call.
bool hasTwin(CombineContext &C, const MachineInstr &Call);

/// Whether \p A has a flag that \p B lacks, and folds may leave the two with no
/// other difference.
bool mayBeTwinWithMoreFlags(CombineContext &C, VReg A, VReg B);
/// Drops the flags of \p A that \p B lacks.
void keepCommonFlags(CombineContext &C, VReg A, VReg B);

/// Whether any block of the function does.
bool fallsThrough(CombineContext &C);
void endBlocksWithBranches(CombineContext &C);

bool matchSiblingInput(CombineContext &C, MachineInstr &Phi,
                       MachineOperand *&Sibling);
void hidePhiInput(CombineContext &C, MachineOperand &Input);

} // namespace burnish

#endif
