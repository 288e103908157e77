// When an arm of a branch ends by giving a phi a free value, such as a bitcast,
// the structurizer moves that value above the branch. Unless the shape is a
// plain diamond, the value then leaks into other arms. This IR pass runs just
// before it, and hides such values behind a cast that it cannot move.

#include "Plugin/RuleControl.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Pass.h"
#include "llvm/Target/CGPassBuilderOption.h"
#include "llvm/Target/TargetMachine.h"

using namespace burnish;

/// Whether some branch to \p Arm is not the top of a diamond closed by \p Join.
static bool isOutsideDiamond(const BasicBlock &Arm, const BasicBlock &Join) {
  for (const BasicBlock *Branch : predecessors(&Arm))
    for (const BasicBlock *Other : successors(Branch))
      if (Other != &Arm &&
          (Other->getSingleSuccessor() != &Join || !Join.hasNPredecessors(2)))
        return true;
  return false;
}

namespace {
class HoistRepair : public FunctionPass {
public:
  static inline char ID = 0;
  HoistRepair() : FunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<TargetPassConfig>();
    AU.addRequired<TargetTransformInfoWrapperPass>();
    AU.setPreservesCFG();
  }
  bool runOnFunction(Function &F) override;
};
} // namespace

bool HoistRepair::runOnFunction(Function &F) {
  constexpr StringLiteral Rule = "free_phi_input_to_pinned";
  auto &TM = getAnalysis<TargetPassConfig>().getTM<TargetMachine>();
  // Under -run-pass only the flag says which selector is meant.
  bool IsGlobalISel =
      TM.Options.EnableGlobalISel ||
      getCGPassBuilderOption().EnableGlobalISelOption.value_or(false);
  if (!IsGlobalISel || isSwitchedOff(Rule))
    return false;
  auto &Costs = getAnalysis<TargetTransformInfoWrapperPass>().getTTI(F);
  bool Changed = false;
  for (BasicBlock &Join : F)
    for (PHINode &Phi : Join.phis())
      for (Use &Input : Phi.incoming_values()) {
        BasicBlock *Arm = Phi.getIncomingBlock(Input);
        auto *Free = dyn_cast<Instruction>(Input);
        if (!Free || Free->getParent() != Arm || isa<PHINode>(Free) ||
            !Arm->getSingleSuccessor() || !isOutsideDiamond(*Arm, Join) ||
            Costs.getInstructionCost(Free, TargetTransformInfo::TCK_Latency) > 0)
          continue;
        // Nothing is moved above its own operand.
        auto End = Arm->getTerminator()->getIterator();
        Type *Ty = Free->getType();
        if (Ty->isAggregateType())
          Input.set(new FreezeInst(Free, "", End));
        else
          Input.set(new BitCastInst(Free, Ty, "", End));
        OptimizationRemarkEmitter(&F, nullptr).emit([&] {
          return OptimizationRemark("burnish", Rule, Free)
                 << "applied " << Rule << " in " << F.getName();
        });
        Changed = true;
      }
  return Changed;
}

static const RegisterPass<HoistRepair> Registration("burnish-hoist-repair",
                                                    "Burnish hoist repair");
