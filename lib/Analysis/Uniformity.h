// LLVM's machine uniformity analysis, run when it is first asked.

#ifndef BURNISH_ANALYSIS_UNIFORMITY_H
#define BURNISH_ANALYSIS_UNIFORMITY_H

#include "Analysis/Definitions.h"
#include "llvm/CodeGen/MachineUniformityAnalysis.h"

namespace burnish {

class Uniformity {
public:
  explicit Uniformity(MachineFunction &MF) : MF(MF) {}

  /// A register made after the first question counts as uniform. Bank selection
  /// puts every divergent value in a VGPR, and some uniform ones too.
  bool isDivergent(VReg Reg) {
    compute();
    return isDivergentAtDef(*Info, Register(Reg));
  }

  const MachineDominatorTree &dominators() {
    compute();
    return Dominators;
  }

  /// Runs the analysis now, on the function as it stands.
  void compute() {
    if (Info)
      return;
    Dominators.recalculate(MF);
    Cycles.compute(MF);
    Info.emplace(computeMachineUniformityInfo(MF, Cycles, Dominators,
                                              /*HasBranchDivergence=*/true));
  }

private:
  MachineFunction &MF;
  MachineDominatorTree Dominators;
  MachineCycleInfo Cycles;
  std::optional<MachineUniformityInfo> Info;
};

} // namespace burnish

#endif
