// LLVM's machine uniformity analysis, for passes that seldom need it.

#ifndef BURNISH_ANALYSIS_LAZYDIVERGENCE_H
#define BURNISH_ANALYSIS_LAZYDIVERGENCE_H

#include "Analysis/Definitions.h"
#include "llvm/CodeGen/MachineUniformityAnalysis.h"

namespace burnish {

class LazyDivergence {
public:
  explicit LazyDivergence(MachineFunction &MF) : MF(MF) {}

  /// A register made after the first question counts as uniform. Bank selection
  /// puts every divergent value in a VGPR, and some uniform ones too.
  bool isDivergent(VReg Reg) {
    if (!Uniformity) {
      Dominators.recalculate(MF);
      Cycles.compute(MF);
      Uniformity.emplace(computeMachineUniformityInfo(
          MF, Cycles, Dominators, /*HasBranchDivergence=*/true));
    }
    return Uniformity->isDivergent(Register(Reg));
  }

private:
  MachineFunction &MF;
  MachineDominatorTree Dominators;
  MachineCycleInfo Cycles;
  std::optional<MachineUniformityInfo> Uniformity;
};

} // namespace burnish

#endif
