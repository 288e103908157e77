// Side conditions and builders for td/Combiners/Integer/Compares.td.

#ifndef BURNISH_COMBINERS_INTEGER_COMPARES_H
#define BURNISH_COMBINERS_INTEGER_COMPARES_H

#include "Core/CombineContext.h"

namespace burnish {

/// (X Order Bound) and (Y Order Bound), joined with Rest if that is valid.
struct SharedBound {
  Register X, Y, Bound, Rest;
  CmpInst::Predicate Order = CmpInst::BAD_ICMP_PREDICATE;
  /// Whether a freeze keeps the poison of that compare from the result.
  bool FreezesX = false, FreezesY = false;
};

/// \p A and \p B are compares of one kind, which may be frozen.
bool matchSharedBound(CombineContext &C, const MachineInstr &Logic, VReg A,
                      VReg B, SharedBound &Found);
Register buildSharedBound(CombineContext &C, const MachineInstr &Logic,
                          const SharedBound &Found);

bool isCheaperAsCarry(CombineContext &C, VReg X, VReg Number, VReg Condition);
Register buildWithCarry(CombineContext &C, VReg Dst, VReg X, VReg Number);

Register buildWordCompare(CombineContext &C, const MachineInstr &Compare);

/// A compare of a float's bits, or of the highest of them, with Bound.
struct BitCompare {
  CmpInst::Predicate Order = CmpInst::BAD_ICMP_PREDICATE;
  APInt Bound;
};
bool matchBitCompare(CombineContext &C, const MachineInstr &Compare,
                     BitCompare &Found);
bool isCheaperOnBits(CombineContext &C, VReg X);
Register buildBitCompare(CombineContext &C, VReg X, const BitCompare &Found);

bool isCheaperByCompare(CombineContext &C, const MachineInstr &Operation);
void replaceOverflow(CombineContext &C, MachineInstr &Operation);

/// (x + Offset) Order Bound.
struct RangeTest {
  APInt Offset, Bound;
  CmpInst::Predicate Order = CmpInst::BAD_ICMP_PREDICATE;
};
bool matchSharedSum(CombineContext &C, const MachineInstr &Compare,
                    RangeTest &Found);
Register buildRangeTest(CombineContext &C, VReg X, const RangeTest &Found);

} // namespace burnish

#endif
