// Where a byte, a half or another run of bits comes from, in generic and in
// selected code.

#ifndef BURNISH_CORE_FIELDSOURCES_H
#define BURNISH_CORE_FIELDSOURCES_H

#include "Core/CombineContext.h"

namespace burnish {

/// Width bits of a register of 16 or 32 bits.
struct Field {
  Register Reg;
  unsigned Start = 0;
  unsigned Width = 8;

  bool isAligned() const { return Start % Width == 0; }
};

/// Two halves of one register, each as the number of its first bit.
struct HalvesOfWord {
  Register Word;
  unsigned Low = 0, High = 0;

  bool areInOrder() const { return Low == 0 && High == 16; }
};

/// Follows fields back through the instructions that only move them.
class FieldTracer {
public:
  /// The longest chain of instructions that a field is followed through.
  static constexpr unsigned MaxDepth = 10;

  /// The sources are to be read in \p Here, or where \p Root is defined.
  FieldTracer(CombineContext &C, const MachineBasicBlock &Here)
      : C(C), Here(Here) {}
  FieldTracer(CombineContext &C, VReg Root)
      : FieldTracer(C, *C.MRI.getVRegDef(Root)->getParent()) {}

  bool isZero(Field F);

  /// The same bits, one instruction earlier.
  std::optional<Field> step(Field F);

  /// \p F, and each earlier place of the same bits.
  SmallVector<Field, 8> places(Field F);

  /// The earliest place of \p F that \p Suits, if any does.
  std::optional<Field> earliest(Field F, function_ref<bool(Field)> Suits);

  /// The latest register of which both fields, of 16 bits, are halves.
  std::optional<HalvesOfWord> findCommonWord(Field Low, Field High);

private:
  std::optional<Field> stepGeneric(const MachineInstr &MI, Field F);
  std::optional<Field> stepSelected(const MachineInstr &MI, Field F);
  std::optional<Field> stepPermutation(const MachineInstr &MI, Field F);
  /// \p Width bits of an input of \p MI, if it has them and they can be read.
  std::optional<Field> within(const MachineInstr &MI, unsigned Operand,
                              unsigned Start, unsigned Width);
  bool isSelected() const { return C.Current >= Stage::PostSelect; }

  CombineContext &C;
  const MachineBasicBlock &Here;
};

/// v_perm_b32's choice of a zero byte.
constexpr uint32_t ZeroByte = 12;

/// \p Reg as an integer of 32 bits. Any bits that it lacks are undefined.
Register buildWord(CombineContext &C, VReg Reg);

/// v_perm_b32, before selection. Choices 0 to 3 are the bytes of \p Low.
Register buildBytePermutation(CombineContext &C, VReg Low, VReg High,
                              uint32_t Selector);

} // namespace burnish

#endif
