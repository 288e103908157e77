// The 32-bit words of vector register tuples, in selected code in SSA form.

#ifndef BURNISH_ANALYSIS_TUPLEWORDS_H
#define BURNISH_ANALYSIS_TUPLEWORDS_H

#include "Analysis/SelectedConstants.h"
#include "llvm/CodeGen/TargetRegisterInfo.h"

namespace burnish {

struct TupleWord {
  Register Reg;
  unsigned Index = 0;

  bool operator==(const TupleWord &Other) const {
    return Reg == Other.Reg && Index == Other.Index;
  }
};

class TupleWords {
public:
  explicit TupleWords(MachineFunction &MF);

  MachineRegisterInfo &MRI;
  const TargetRegisterInfo &TRI;
  SelectedConstants Constants;

  /// Whether \p Reg is a virtual register of VGPRs, of AGPRs, or of either.
  bool isVector(Register Reg) const;

  unsigned count(Register Reg) const {
    return TRI.getRegSizeInBits(Reg, MRI) / 32;
  }
  unsigned count(const MachineOperand &MO) const {
    return Constants.size(MO) / 32;
  }

  TupleWord wordOf(const MachineOperand &MO, unsigned Index = 0) const;

  /// Where word \p Index of \p MO was made, before any copies between vector
  /// registers and any REG_SEQUENCE.
  TupleWord origin(const MachineOperand &MO, unsigned Index = 0) const;

  /// The same among SGPRs, within the block of \p MO.
  TupleWord scalarOrigin(const MachineOperand &MO, unsigned Index) const;

  /// The index of the subregister of \p Count words that starts at \p First.
  unsigned subRegister(unsigned First, unsigned Count);

private:
  /// The longest chain of copies that is followed.
  static constexpr unsigned MaxCopies = 16;

  TupleWord follow(TupleWord Word,
                   function_ref<bool(const MachineOperand &)> MayRead) const;

  const MachineFunction &MF;
  DenseMap<std::pair<unsigned, unsigned>, unsigned> SubRegisters;
};

} // namespace burnish

#endif
