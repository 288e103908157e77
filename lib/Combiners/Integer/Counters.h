// Side conditions and builders for td/Combiners/Integer/Counters.td.

#ifndef BURNISH_COMBINERS_INTEGER_COUNTERS_H
#define BURNISH_COMBINERS_INTEGER_COUNTERS_H

#include "Core/CombineContext.h"

namespace burnish {

bool isHighHalfUnread(CombineContext &C, VReg Wide);
/// The low half of \p Phi, extended again.
Register buildNarrowPhi(CombineContext &C, MachineInstr &Phi);

/// Phi + Addend, where Phi is Start at first and then Next = Phi + Step.
struct Counter {
  GPhi *Phi = nullptr;
  MachineBasicBlock *Entry = nullptr, *Latch = nullptr;
  Register Start, Next, Step;
  /// Invalid if there is none.
  Register Addend;
};

bool matchCounter(CombineContext &C, VReg Value, Counter &Found);
/// Whether \p Value is at hand before the loop of \p Of.
bool isInvariant(CombineContext &C, VReg Value, const Counter &Of);

bool isCheaperAsCounter(CombineContext &C, VReg Product, const Counter &Of);
/// \p Of times \p Factor, if that is valid, as a phi.
Register buildCounter(CombineContext &C, const Counter &Of, VReg Factor = {});

/// Whether the phi is there only to give \p Sum.
bool isOnlyReader(CombineContext &C, VReg Sum, const Counter &Of);
void replaceCounter(CombineContext &C, VReg Sum, const Counter &Of);

/// A global pointer whose Start is a scalar base, with Addend as its offset.
bool matchAdvancingAddress(CombineContext &C, VReg Pointer, Counter &Found);
bool isCheaperInBase(CombineContext &C, const Counter &Of);
Register buildAdvancingBase(CombineContext &C, const Counter &Of);

} // namespace burnish

#endif
