// Side conditions and builders for td/Combiners/Integer/KnownBits.td.

#ifndef BURNISH_COMBINERS_INTEGER_KNOWNBITS_H
#define BURNISH_COMBINERS_INTEGER_KNOWNBITS_H

#include "Core/CombineContext.h"

namespace burnish {

/// Booleans follow conventions of their own once they have banks.
inline bool isInteger(LLT Ty) { return Ty == S16 || Ty == S32 || Ty == S64; }

/// A chain of operands, from a rule's root down to one that can read
/// Replacement instead.
struct Bypass {
  SmallVector<MachineOperand *, 4> Path;
  Register Replacement;
};

bool matchIdleOperation(CombineContext &C, VReg Dst, Register &Same);
bool matchBypass(CombineContext &C, MachineInstr &Use, Bypass &Found);
void applyBypass(CombineContext &C, const Bypass &Found);

bool matchRestoredField(CombineContext &C, VReg Field, VReg Back, APInt &Mask);
/// The bits of Mask in the byte that starts at bit Start.
struct MaskedByte {
  unsigned Start = 0, Mask = 0;
};

bool matchMaskedByte(CombineContext &C, VReg Field, VReg Scale,
                     MaskedByte &Byte);

/// Whether \p Mask keeps just a byte or a half of what was shifted by \p
/// Amount.
bool keepsOnePart(CombineContext &C, VReg Amount, VReg Mask);

bool matchRepeatedShift(CombineContext &C, VReg Dst, VReg First,
                        unsigned &Total);

/// (Word & Mask) | Others[0] | Others[1] ...
struct MaskedTerms {
  Register Word;
  APInt Mask;
  SmallVector<Register, 4> Others;
};
bool matchMaskedTerms(CombineContext &C, const MachineInstr &And,
                      MaskedTerms &Found);
Register buildMaskedTerms(CombineContext &C, const MaskedTerms &Found);

} // namespace burnish

#endif
