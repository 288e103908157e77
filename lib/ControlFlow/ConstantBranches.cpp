// GlobalISel keeps a branch on a constant, as a move, a compare and a branch.
// This IR pass removes those that structurizecfg and threading leave.

#include "Core/IRRulePass.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/IR/CFG.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace burnish;

static constexpr unsigned MaxBlocksToExit = 256;

/// An endless loop was given its constant exit so that the blocks in which
/// lanes join are post-dominators.
static bool reachesExitWithout(BasicBlock &Start, BasicBlock &Avoided) {
  df_iterator_default_set<BasicBlock *> Seen;
  Seen.insert(&Avoided);
  for (BasicBlock *Block : depth_first_ext(&Start, Seen))
    if (succ_empty(Block) || Seen.size() > MaxBlocksToExit)
      return succ_empty(Block);
  return false;
}

static bool endsInSettledBranch(BasicBlock &Block) {
  const auto *Branch = dyn_cast<CondBrInst>(Block.getTerminator());
  if (!Branch)
    return false;
  const auto *Known = dyn_cast<ConstantInt>(Branch->getCondition());
  return Known &&
         reachesExitWithout(*Branch->getSuccessor(Known->isZero()), Block);
}

namespace {
class ConstantBranches : public IRRulePass {
public:
  static inline char ID = 0;
  ConstantBranches() : IRRulePass(ID, "constant_branch_to_jump") {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<TargetPassConfig>();
  }

private:
  bool run(Function &F) override {
    bool Changed = false;
    for (BasicBlock &Block : F)
      if (endsInSettledBranch(Block)) {
        report(*Block.getTerminator());
        Changed |= ConstantFoldTerminator(&Block);
      }
    if (Changed)
      EliminateUnreachableBlocks(F);
    return Changed;
  }
};
} // namespace

static const RegisterPass<ConstantBranches>
    RegisterConstantBranches("burnish-constant-branches",
                             "Burnish constant branches");
