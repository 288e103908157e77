// The helpers of td/ConstantMoves.td.

#ifndef BURNISH_COMBINERS_CONSTANTMOVES_H
#define BURNISH_COMBINERS_CONSTANTMOVES_H

#include "Analysis/SelectedConstants.h"
#include "Combiners/CombineContext.h"
#include "Hardware/Literals.h"

namespace burnish {

inline SelectedConstants &constantsOf(CombineContext &C) {
  return C.analysis<SelectedConstants>();
}

Register buildMove(CombineContext &C, bool Scalar, unsigned Size,
                   uint64_t Value);

/// Moves \p Value into a new register of \p Model's bank and size, which is 32
/// or 64 bits.
Register buildConstantLike(CombineContext &C, VReg Model, uint64_t Value);

/// The index of the subregister of \p Size bits that starts at \p Word.
unsigned findSubRegister(CombineContext &C, unsigned Word, unsigned Size);

/// Whether stock could take \p Pair for an inline constant of a packed operand.
bool hasInlineLowHalf(CombineContext &C, const MachineOperand &Pair);
bool isCheaperAsOneConstant(CombineContext &C, const MachineOperand &Pair);

bool matchRecipe(CombineContext &C, VReg Dst, const MachineOperand &Value,
                 ConstantRecipe &Recipe);
Register buildRecipe(CombineContext &C, const ConstantRecipe &Recipe);

bool isCheaperWordByWord(CombineContext &C, const MachineOperand &Dst,
                         const MachineOperand &Src);
Register buildInVGPRs(CombineContext &C, VReg Model, const MachineOperand &Src);

bool hasScalarConstantInput(CombineContext &C, const MachineInstr &Phi);
void moveConstantInputsToVGPRs(CombineContext &C, MachineInstr &Phi);

bool isCheaperInHalves(CombineContext &C, VReg Dst, VReg Constant);
Register buildLogicInHalves(CombineContext &C, const MachineInstr &Logic);

} // namespace burnish

#endif
