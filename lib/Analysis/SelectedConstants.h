// The constants that registers hold after instruction selection, a 32-bit word
// at a time. It sees at least what stock's si-fold-operands would later see.

#ifndef BURNISH_ANALYSIS_SELECTEDCONSTANTS_H
#define BURNISH_ANALYSIS_SELECTEDCONSTANTS_H

#include "Analysis/Definitions.h"

namespace burnish {

class SelectedConstants {
public:
  /// The longest chain of new instructions that one query follows.
  static constexpr unsigned MaxDepth = 16;

  template <typename Context>
  explicit SelectedConstants(const Context &C) : MRI(C.MRI), TRI(C.TRI) {}

  /// Word \p Index of an immediate, a register or a subregister.
  std::optional<uint32_t> word(const MachineOperand &MO, unsigned Index = 0,
                               unsigned Depth = 0);

  /// The value of a register operand of 32 or 64 bits.
  std::optional<uint64_t> value(const MachineOperand &MO);

  /// The size in bits of a virtual register operand, or of its subregister.
  unsigned size(const MachineOperand &MO) const;

private:
  std::optional<uint32_t> compute(const MachineInstr &MI, unsigned Index,
                                  unsigned Depth);
  std::optional<uint32_t> computeLogic(const MachineInstr &MI, unsigned Depth);

  const MachineRegisterInfo &MRI;
  const TargetRegisterInfo &TRI;
  DenseMap<std::pair<Register, unsigned>, std::optional<uint32_t>> Words;
};

} // namespace burnish

#endif
