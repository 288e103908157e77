// When an arm of a branch ends by giving a phi a free value, such as a bitcast,
// the structurizer moves that value above the branch. Unless the shape is a
// plain diamond, the value then leaks into other arms. This IR pass runs just
// before it, and hides such values.

#include "Core/IRRulePass.h"
#include "Core/Opaque.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/Instructions.h"

using namespace burnish;

/// Whether some branch to \p Arm is not the top of a diamond closed by \p Join.
static bool isOutsideDiamond(const BasicBlock &Arm, const BasicBlock &Join) {
  for (const BasicBlock *Branch : predecessors(&Arm))
    for (const BasicBlock *Other : successors(Branch))
      if (Other != &Arm &&
          (Other->getSingleSuccessor() != &Join || !Join.hasNPredecessors(2) ||
           !Arm.getSinglePredecessor() || !Other->getSinglePredecessor()))
        return true;
  return false;
}

namespace {
class HoistRepair : public IRRulePass {
public:
  static inline char ID = 0;
  HoistRepair() : IRRulePass(ID, "free_phi_input_to_pinned") {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<TargetTransformInfoWrapperPass>();
    IRRulePass::getAnalysisUsage(AU);
  }

private:
  bool run(Function &F) override;
};
} // namespace

bool HoistRepair::run(Function &F) {
  auto &Costs = getAnalysis<TargetTransformInfoWrapperPass>().getTTI(F);
  bool Changed = false;
  for (BasicBlock &Join : F)
    for (PHINode &Phi : Join.phis())
      for (Use &Input : Phi.incoming_values()) {
        BasicBlock *Arm = Phi.getIncomingBlock(Input);
        auto *Free = dyn_cast<Instruction>(Input);
        if (!Free || Free->getParent() != Arm || isa<PHINode>(Free) ||
            isHidden(Free) || !isOutsideDiamond(*Arm, Join) ||
            Costs.getInstructionCost(Free, TargetTransformInfo::TCK_Latency) >
                0)
          continue;
        hide(Input);
        report(*Free);
        Changed = true;
      }
  return Changed;
}

static const RegisterPass<HoistRepair>
    RegisterHoistRepair("burnish-hoist-repair", "Burnish hoist repair");
