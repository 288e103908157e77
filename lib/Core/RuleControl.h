// Decides which rules may fire in a function, and reports those that do.

#ifndef BURNISH_CORE_RULECONTROL_H
#define BURNISH_CORE_RULECONTROL_H

#include "Hardware/AMDGPU.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/IR/Function.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Error.h"

namespace burnish {

cl::OptionCategory &optionCategory();

/// Fails if a flag names a rule that does not exist.
Error checkRuleFlags();

/// Names the attribute, the annotation and the flag.
inline constexpr StringLiteral KeepAttribute = "burnish-selectiondag";

/// Whether the user keeps \p F from GlobalISel, and so from every rule.
inline bool isKeptOnSelectionDAG(const Function &F) {
  return F.hasFnAttribute(KeepAttribute);
}

bool isRepair(StringRef Rule);

/// For rules that run on IR.
bool isEnabled(StringRef Rule, const Function &F, const TargetMachine &TM);

/// Whether -new-reg-bank-select replaces stock regbankselect.
bool usesNewRegBankSelect();

class RuleControl {
public:
  explicit RuleControl(MachineFunction &MF);

  /// False at -O0, in optnone functions, and under
  /// -burnish-disable-optimizations. Only repairs run then.
  bool isOptimizing() const { return Optimizing; }

  /// \p Name is that of a NamedRewrite record in td/.
  bool isEnabled(StringRef Name) const;

  /// Emits the remark that says \p Name has fired.
  void report(StringRef Name, const DebugLoc &Loc,
              const MachineBasicBlock &MBB) const;

  /// Whether \p Name is enabled. If so it is reported, and must be applied.
  bool fires(StringRef Name, const MachineInstr &MI) const;

private:
  MachineFunction &MF;
  bool Optimizing;
};

} // namespace burnish

#endif
