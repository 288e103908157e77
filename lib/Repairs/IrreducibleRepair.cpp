// fix-irreducible leads the back edges of a cycle through a new header, and
// takes the phi inputs of their blocks along. That loses an input if such a
// block also branches to another entry. This IR pass splits that edge first.

#include "Plugin/IRRulePass.h"
#include "llvm/Analysis/CycleAnalysis.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace burnish;

using Edge = std::pair<BasicBlock *, BasicBlock *>;

static void findSideEdges(const Cycle &C, SmallSetVector<Edge, 4> &Found) {
  for (BasicBlock *Latch : predecessors(C.getHeader()))
    for (BasicBlock *Other : successors(Latch))
      if (C.contains(Latch) && Other != C.getHeader() && C.isEntry(Other) &&
          !Other->phis().empty())
        Found.insert({Latch, Other});
}

namespace {
class IrreducibleRepair : public IRRulePass {
public:
  static inline char ID = 0;
  IrreducibleRepair() : IRRulePass(ID, "latch_side_edge_to_block") {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<TargetPassConfig>();
    AU.addRequired<CycleInfoWrapperPass>();
  }

private:
  bool run(Function &F) override {
    SmallSetVector<Edge, 4> Edges;
    for (const Cycle *Outermost :
         getAnalysis<CycleInfoWrapperPass>().getResult().toplevel_cycles())
      for (const Cycle *C : depth_first(Outermost))
        findSideEdges(*C, Edges);
    for (auto [From, To] : Edges) {
      report(*From->getTerminator());
      SplitEdge(From, To);
    }
    return !Edges.empty();
  }
};
} // namespace

static const RegisterPass<IrreducibleRepair>
    Registration("burnish-irreducible-repair", "Burnish irreducible repair");
