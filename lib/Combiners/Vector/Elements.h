// The helpers of td/Combiners/Vector/Elements.td.

#ifndef BURNISH_COMBINERS_VECTOR_ELEMENTS_H
#define BURNISH_COMBINERS_VECTOR_ELEMENTS_H

#include "Core/CombineContext.h"

namespace burnish {

/// Whether \p Vector has bytes or halves, and at most 64 bits.
bool fitsOneShift(CombineContext &C, VReg Vector);
Register buildShiftedElement(CombineContext &C, VReg Vector, VReg Index);
Register buildMergedElement(CombineContext &C, VReg Vector, VReg Element,
                            VReg Index);
/// \p Index is a constant.
Register buildWithHalf(CombineContext &C, VReg Vector, VReg Half, VReg Index);

/// An instruction before \p Split in its block that gives the same results.
const MachineInstr *findEarlierSplit(CombineContext &C,
                                     const MachineInstr &Split);
void replaceWithResultsOf(CombineContext &C, MachineInstr &Split,
                          const MachineInstr &First);

/// The value (Source << Shift) & Mask. A negative shift is one to the right.
struct ShiftedBits {
  Register Source;
  int Shift = 0;
  uint32_t Mask = 0;
};

bool matchRejoinedFields(CombineContext &C, VReg A, VReg B, ShiftedBits &Both);
Register buildShiftedBits(CombineContext &C, LLT Ty, const ShiftedBits &Bits);

/// Whether \p Vector is built from more dwords than stock indexes by compares.
bool isLongGatheredVector(CombineContext &C, VReg Vector);
/// Whether \p Reg would be scalar, and all that follows from it ends in VGPRs.
bool isScalarOnlyToBeMoved(CombineContext &C, VReg Reg);
void moveToVectorBank(CombineContext &C, VReg Reg);

} // namespace burnish

#endif
