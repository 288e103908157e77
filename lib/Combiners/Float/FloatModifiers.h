// The helpers of td/Combiners/Float/FloatModifiers.td.

#ifndef BURNISH_COMBINERS_FLOAT_FLOATMODIFIERS_H
#define BURNISH_COMBINERS_FLOAT_FLOATMODIFIERS_H

#include "Core/CombineContext.h"

namespace burnish {

bool subtractsFromZero(CombineContext &C, const MachineInstr &Difference);
/// Whether the readers of \p Difference do as well with a result that is
/// neither quieted nor flushed.
bool canPassUnchanged(CombineContext &C, const MachineInstr &Difference);

/// Both also take a splat.
bool isSignMask(CombineContext &C, VReg K);
bool isMagnitudeMask(CombineContext &C, VReg K);

/// Whether each reader of \p Reg could change its sign with a modifier.
bool isFreeSignChange(CombineContext &C, VReg Reg);

bool isCheaperNegated(CombineContext &C, const MachineInstr &Reader, VReg K);
void negateBothInputs(CombineContext &C, MachineOperand &Negated,
                      MachineOperand &K);

/// Whether the sign change that gives \p Changed also gives \p Other.
bool canChangeAfterSelect(CombineContext &C, VReg Changed, VReg Other);
bool isCheaperAfterSelect(CombineContext &C, VReg Select, VReg Changed,
                          VReg Other);
Register buildChangedSelect(CombineContext &C, VReg Select, VReg Changed);

bool isFreeToNegate(CombineContext &C, VReg Arm);
Register buildNegatedArm(CombineContext &C, VReg Arm);

void changeSignsOfHalves(CombineContext &C, MachineInstr &Split, VReg Changed);

bool hasNegatedInput(CombineContext &C, const MachineInstr &Scale);
void foldNegatedInputs(CombineContext &C, MachineInstr &Scale);

/// Whether only selects in its block read \p Reg.
bool isOnlySelected(CombineContext &C, VReg Reg);

} // namespace burnish

#endif
