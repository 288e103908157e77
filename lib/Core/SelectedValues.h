// Constants, copies and parts of registers in selected code.

#ifndef BURNISH_CORE_SELECTEDVALUES_H
#define BURNISH_CORE_SELECTEDVALUES_H

#include "Analysis/SelectedConstants.h"
#include "Core/CombineContext.h"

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

bool isSameValue(CombineContext &C, const MachineOperand &A,
                 const MachineOperand &B);

/// Whether \p Reg is in VGPRs, and no reader could take a scalar in its place.
bool needsVGPRs(CombineContext &C, VReg Reg);

const TargetRegisterClass *halfClass(const CombineContext &C);

/// \p Word, from an instruction that si-fold-operands does not see through, as
/// it would a move.
inline Register buildUnfoldable(CombineContext &C, VReg Word) {
  return C.buildSelected(AMDGPU::V_MAX_U32_e64, I32,
                         {Register(Word), Register(Word)});
}

} // namespace burnish

#endif
