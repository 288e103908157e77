// The base of the rules that run among the machine passes, where no combiner
// can.

#ifndef BURNISH_CORE_LATERULEPASS_H
#define BURNISH_CORE_LATERULEPASS_H

#include "Core/GlobalISelPass.h"
#include "Core/RuleControl.h"
#include "llvm/CodeGen/TargetInstrInfo.h"

namespace burnish {

/// Applies one rule, and leaves alone the code that SelectionDAG has selected.
class LateRulePass : public GlobalISelPass {
protected:
  LateRulePass(char &ID, StringLiteral Rule) : GlobalISelPass(ID), Rule(Rule) {}

  /// Calls report for each change.
  virtual void repair(MachineFunction &MF) = 0;

  void report(MachineInstr &Where) {
    RuleControl(*Where.getMF())
        .report(Rule, Where.getDebugLoc(), *Where.getParent());
    Changed = true;
  }

private:
  bool run(MachineFunction &MF) final {
    Changed = false;
    if (MF.getProperties().hasSelected() && RuleControl(MF).isEnabled(Rule))
      repair(MF);
    return Changed;
  }

  StringLiteral Rule;
  bool Changed = false;
};

/// LLVM does not publish the families of AMDGPU's opcodes, but names tell them.
inline StringRef opcodeName(const MachineInstr &MI) {
  return MI.getMF()->getSubtarget().getInstrInfo()->getName(MI.getOpcode());
}

/// Whether \p MI, which is selected, runs in the vector or the scalar unit and
/// touches no memory.
inline bool isArithmetic(const MachineInstr &MI) {
  StringRef Name = opcodeName(MI);
  return (Name.starts_with("V_") || Name.starts_with("S_")) &&
         !MI.mayLoadOrStore();
}

} // namespace burnish

#endif
