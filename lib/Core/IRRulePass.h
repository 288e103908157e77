// The base of the rules that run on IR.

#ifndef BURNISH_CORE_IRRULEPASS_H
#define BURNISH_CORE_IRRULEPASS_H

#include "Compat/Options.h"
#include "Core/RuleControl.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Pass.h"
#include "llvm/Target/TargetMachine.h"

namespace burnish {

/// Whether \p Rule is on, and the code is not meant for SelectionDAG.
inline bool appliesOnIR(StringRef Rule, const Function &F,
                        const TargetMachine &TM) {
  // Under -run-pass only the flag says which selector is meant.
  bool IsGlobalISel =
      TM.Options.EnableGlobalISel || globalISelFlag().value_or(false);
  return IsGlobalISel && isEnabled(Rule, F, TM);
}

inline void reportRule(StringRef Rule, const Instruction &Where) {
  const Function *F = Where.getFunction();
  OptimizationRemarkEmitter(F, nullptr).emit([&] {
    return OptimizationRemark("burnish", Rule, &Where)
           << "applied " << Rule << " in " << F->getName();
  });
}

inline bool isCallOf(const Instruction &I, ArrayRef<Intrinsic::ID> Callees) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  return Call && is_contained(Callees, Call->getIntrinsicID());
}

/// Applies one rule, keeps the control flow, and leaves alone the code that is
/// meant for SelectionDAG.
class IRRulePass : public FunctionPass {
public:
  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<TargetPassConfig>();
    AU.setPreservesCFG();
  }

  bool runOnFunction(Function &F) final {
    auto &TM = getAnalysis<TargetPassConfig>().getTM<TargetMachine>();
    return appliesOnIR(Rule, F, TM) && run(F);
  }

protected:
  IRRulePass(char &ID, StringLiteral Rule) : FunctionPass(ID), Rule(Rule) {}

  /// Returns whether \p F has changed.
  virtual bool run(Function &F) = 0;

  void report(const Instruction &Where) const { reportRule(Rule, Where); }

  /// The whole of a rule that changes each match by itself, or erases it.
  bool rewriteEach(Function &F, function_ref<bool(const Instruction &)> Matches,
                   function_ref<void(Instruction &)> Rewrite) const {
    bool Changed = false;
    for (Instruction &I : make_early_inc_range(instructions(F)))
      if (Matches(I)) {
        report(I);
        Rewrite(I);
        Changed = true;
      }
    return Changed;
  }

private:
  StringLiteral Rule;
};

} // namespace burnish

#endif
