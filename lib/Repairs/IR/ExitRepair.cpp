// Where several edges leave a cycle for one block, the uniformity analysis may
// miss that lanes arrive by different ones, and takes a phi of constants there
// for uniform. It sees the join once each edge has a block of its own. This IR
// pass adds those, and codegenprepare removes them again.

#include "Core/IRRulePass.h"
#include "llvm/Analysis/CycleAnalysis.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace burnish;

/// The atomic optimizer and amdgpu-uniform-intrinsic-combine ask about their
/// operands. A function may be inlined into one that has them.
static bool mayFeedWaveOperation(const Function &F) {
  return !F.use_empty() || any_of(instructions(F), [](const Instruction &I) {
    const auto *Call = dyn_cast<IntrinsicInst>(&I);
    return isa<AtomicRMWInst>(I) ||
           (Call && !Call->getType()->isVoidTy() &&
            (Call->isConvergent() || Call->mayWriteToMemory()));
  });
}

/// The predecessors of \p BB that lie in a cycle that it is outside of.
static SmallSetVector<BasicBlock *, 4> findExiting(BasicBlock &BB,
                                                   const CycleInfo &Cycles) {
  SmallSetVector<BasicBlock *, 4> Exiting;
  for (BasicBlock *From : predecessors(&BB))
    if (const Cycle *C = Cycles.getCycle(From);
        C && !C->contains(&BB) &&
        isa<CondBrInst, UncondBrInst, SwitchInst>(From->getTerminator()))
      Exiting.insert(From);
  return Exiting;
}

namespace {
class ExitRepair : public IRRulePass {
public:
  static inline char ID = 0;
  ExitRepair() : IRRulePass(ID, "shared_exit_to_own_blocks") {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<TargetPassConfig>();
  }

private:
  bool run(Function &F) override {
    if (F.size() == 1 || !mayFeedWaveOperation(F))
      return false;
    CycleInfo Cycles;
    Cycles.compute(F);
    SmallVector<std::pair<BasicBlock *, BasicBlock *>> Edges;
    for (BasicBlock &BB : F)
      if (auto Exiting = findExiting(BB, Cycles);
          Exiting.size() > 1 && !BB.phis().empty())
        for (BasicBlock *From : Exiting)
          Edges.emplace_back(From, &BB);
    for (auto [From, To] : Edges) {
      report(*From->getTerminator());
      SplitBlockPredecessors(To, From, ".exit");
    }
    return !Edges.empty();
  }
};
} // namespace

static const RegisterPass<ExitRepair> RegisterExitRepair("burnish-exit-repair",
                                                         "Burnish exit repair");
