// Side conditions and builders for td/Combiners/Integer/Bitfield.td.

#ifndef BURNISH_COMBINERS_INTEGER_BITFIELD_H
#define BURNISH_COMBINERS_INTEGER_BITFIELD_H

#include "Core/CombineContext.h"

namespace burnish {

/// An offset or a width: Variable, if there is one, plus Constant.
struct BitCount {
  Register Variable;
  unsigned Constant = 0;

  bool isZero() const { return !Variable && !Constant; }
};

struct BitField {
  Register Source;
  bool Signed = false;
  BitCount Offset;
  BitCount Width;
  /// The instructions that die if an extract reads the field, root included.
  unsigned Replaces = 2;
};

bool matchMaskedShift(CombineContext &C, VReg Shifted, VReg Mask, BitField &F);
bool matchShiftedMask(CombineContext &C, VReg X, VReg Mask, VReg N,
                      BitField &F);
bool matchShiftPair(CombineContext &C, VReg Dst, VReg Up, BitField &F);
bool matchExtendedShift(CombineContext &C, VReg Dst, VReg Shifted, BitField &F);
bool matchLowMask(CombineContext &C, VReg X, VReg W, BitField &F);
bool matchVariableShiftPair(CombineContext &C, VReg Dst, VReg Up, VReg Negated,
                            VReg Base, VReg W, BitField &F);
bool matchWideExtract(CombineContext &C, VReg Dst, VReg X, VReg N, BitField &F);

/// Whether the unit that computes \p Dst can read \p F in fewer instructions.
bool isCheaperAsExtract(CombineContext &C, VReg Dst, const BitField &F);
Register buildExtract(CombineContext &C, VReg Dst, const BitField &F);

/// Bits within the low 32 of Source. An empty field reads as 0.
struct FixedField {
  Register Source;
  unsigned Offset = 0, Width = 0;
  bool Signed = false;
};

bool matchCalledField(CombineContext &C, const MachineInstr &Call,
                      FixedField &F);
bool matchNestedField(CombineContext &C, const MachineInstr &Outer,
                      FixedField &F);
Register buildFixedField(CombineContext &C, const FixedField &F);

/// One of two constants, chosen by one bit of a word.
struct BitChoice {
  Register Word;
  unsigned Bit = 0;
  uint32_t IfSet = 0, IfClear = 0;
};

/// \p User is a select on \p Compare, or an extension of it.
bool matchBitChoice(CombineContext &C, const MachineInstr &Compare,
                    const MachineInstr &User, BitChoice &Choice);
/// Whether every user of \p Compare is a choice that costs less without it.
bool isCheaperWithoutCompare(CombineContext &C, const MachineInstr &Compare);
Register buildBitChoice(CombineContext &C, const BitChoice &Choice);

/// Whether \p Test compares one bit through a mask, and both die with \p User.
bool testsMaskedBit(CombineContext &C, VReg Test, const MachineInstr &User);
Register buildDifferingBits(CombineContext &C, VReg First, VReg Second);

} // namespace burnish

#endif
