// Guesses, long before bank selection, which integers will live in SGPRs. A
// rule may use it to judge what pays, never what is true.

#ifndef BURNISH_ANALYSIS_SCALARGUESS_H
#define BURNISH_ANALYSIS_SCALARGUESS_H

#include "Analysis/Uniformity.h"

namespace burnish {

class ScalarGuess {
public:
  /// A longer chain of instructions not seen before counts as vector.
  static constexpr unsigned MaxDepth = 32;

  explicit ScalarGuess(MachineFunction &MF) : MF(MF), Divergence(MF) {}

  bool isScalar(VReg Reg, unsigned Depth = 0);

private:
  bool guess(const MachineInstr &MI, unsigned Depth);

  MachineFunction &MF;
  DenseMap<Register, bool> Guesses;
  Uniformity Divergence;
};

} // namespace burnish

#endif
