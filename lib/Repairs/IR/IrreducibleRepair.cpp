// fix-irreducible leads the edges into a cycle, and those back to its header,
// through a new block. It mistakes a branch with two edges to one entry, and
// loses a phi's input if a latch also branches to another entry. This IR pass
// splits the second edge first.

#include "Core/IRRulePass.h"
#include "llvm/Analysis/CycleAnalysis.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace burnish;

using Edge = std::pair<BasicBlock *, BasicBlock *>;

static void findSecondEdges(const Cycle &C, SmallSetVector<Edge, 4> &Found) {
  if (C.isReducible())
    return;
  for (BasicBlock *Entry : C.entries())
    for (BasicBlock *From : predecessors(Entry)) {
      bool IsLatch = Entry != C.getHeader() && C.contains(From) &&
                     is_contained(successors(From), C.getHeader());
      if (IsLatch || count(successors(From), Entry) > 1)
        Found.insert({From, Entry});
    }
}

namespace {
class IrreducibleRepair : public IRRulePass {
public:
  static inline char ID = 0;
  IrreducibleRepair() : IRRulePass(ID, "second_entry_edge_to_block") {}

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
        findSecondEdges(*C, Edges);
    for (auto [From, To] : Edges) {
      report(*From->getTerminator());
      SplitEdge(From, To);
    }
    return !Edges.empty();
  }
};
} // namespace

static const RegisterPass<IrreducibleRepair>
    RegisterIrreducibleRepair("burnish-irreducible-repair",
                              "Burnish irreducible repair");
