// Helpers of td/Combiners/Selected/Conditions.td.

#ifndef BURNISH_COMBINERS_SELECTED_CONDITIONS_H
#define BURNISH_COMBINERS_SELECTED_CONDITIONS_H

#include "Core/CombineContext.h"

namespace burnish {

/// Whether bit 0 of Word is set, or whether it is clear.
struct BitTest {
  Register Word;
  bool WantsClear = false;
};
bool matchBitTest(CombineContext &C, const MachineInstr &Copy, BitTest &Test);
void replaceWithBitTest(CombineContext &C, MachineInstr &Copy,
                        const BitTest &Test);

/// A scalar compare with zero that only a branch reads, through two copies.
struct ZeroTest {
  MachineInstr *Compare = nullptr, *FromSCC = nullptr, *ToSCC = nullptr;
  bool WantsZero = false;
};
bool matchZeroTest(CombineContext &C, MachineInstr &Branch, ZeroTest &Test);
bool testsVectorCompare(CombineContext &C, const ZeroTest &Test);
void branchOnVCC(CombineContext &C, MachineInstr &Branch, const ZeroTest &Test);
bool testsLogicForZero(CombineContext &C, const ZeroTest &Test);
void branchOnOpposite(CombineContext &C, MachineInstr &Branch,
                      const ZeroTest &Test);

bool keepsComparedLanes(CombineContext &C, const MachineInstr &Kill);
void killOppositeLanes(CombineContext &C, MachineInstr &Kill);

} // namespace burnish

#endif
