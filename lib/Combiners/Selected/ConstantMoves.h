// The helpers of td/Combiners/Selected/ConstantMoves.td.

#ifndef BURNISH_COMBINERS_SELECTED_CONSTANTMOVES_H
#define BURNISH_COMBINERS_SELECTED_CONSTANTMOVES_H

#include "Analysis/SelectedConstants.h"
#include "Core/CombineContext.h"
#include "Hardware/Literals.h"

namespace burnish {

bool isCheaperAsOneConstant(CombineContext &C, const MachineOperand &Pair);

bool matchRecipe(CombineContext &C, VReg Dst, const MachineOperand &Value,
                 ConstantRecipe &Recipe);
Register buildRecipe(CombineContext &C, const ConstantRecipe &Recipe);

bool isCheaperWordByWord(CombineContext &C, const MachineOperand &Dst,
                         const MachineOperand &Src);
bool isCopiedSequence(CombineContext &C, const MachineOperand &Dst,
                      const MachineOperand &Src);
bool sharesZeroWithReader(CombineContext &C, const MachineOperand &Dst,
                          const MachineOperand &Src);
Register buildWordByWord(CombineContext &C, VReg Model,
                         const MachineOperand &Src);
Register buildInVGPRs(CombineContext &C, VReg Model, const MachineOperand &Src);

bool hasScalarConstantInput(CombineContext &C, const MachineInstr &Phi);
void moveConstantInputsToVGPRs(CombineContext &C, MachineInstr &Phi);

bool isCheaperInHalves(CombineContext &C, VReg Dst, VReg Constant);
Register buildLogicInHalves(CombineContext &C, const MachineInstr &Logic);

} // namespace burnish

#endif
