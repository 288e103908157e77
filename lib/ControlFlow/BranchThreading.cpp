// structurizecfg gives even a uniform if-else a Flow block that both arms pass
// through, and that branches again on a phi of constants. Only divergent
// branches need that shape. This IR pass runs once those have their intrinsics,
// and sends each arm straight to where it is going.

#include "Core/IRRulePass.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/CFG.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Utils/SSAUpdater.h"

using namespace burnish;
using namespace llvm::PatternMatch;

/// Bounds the new phis, and the work of placing them.
static constexpr unsigned MaxPredecessors = 8;

namespace {
/// A block that does nothing but branch on one of its phis.
struct FlowBlock {
  PHINode *Condition = nullptr;
  BasicBlock *IfTrue = nullptr, *IfFalse = nullptr;
};

class BranchThreading : public IRRulePass {
public:
  static inline char ID = 0;
  BranchThreading() : IRRulePass(ID, "known_branch_to_jump") {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<TargetPassConfig>();
  }

private:
  bool run(Function &F) override;
  bool thread(BasicBlock &Block);

  SmallPtrSet<const BasicBlock *, 8> LoopHeaders;
};
} // namespace

/// A divergent branch tests the result of an intrinsic, and a divergent join
/// calls one, so neither is such a block.
static std::optional<FlowBlock> asFlowBlock(BasicBlock &Block) {
  FlowBlock Found;
  Value *Condition = nullptr, *Inverse = nullptr;
  if (!match(Block.getTerminator(),
             m_Br(m_Value(Condition), Found.IfTrue, Found.IfFalse)))
    return std::nullopt;
  const Instruction *First = &*Block.getFirstNonPHIIt();
  if (First == Condition && match(First, m_OneUse(m_Not(m_Value(Inverse))))) {
    Condition = Inverse;
    std::swap(Found.IfTrue, Found.IfFalse);
    First = First->getNextNode();
  }
  Found.Condition = dyn_cast<PHINode>(Condition);
  if (!First->isTerminator() || !Found.Condition ||
      Found.Condition->getParent() != &Block || Found.IfTrue == Found.IfFalse)
    return std::nullopt;
  return Found;
}

/// Leads the edge from \p From past \p Block to \p To, through a new block.
static BasicBlock *bypass(BasicBlock &From, BasicBlock &Block, BasicBlock &To) {
  auto *Edge = BasicBlock::Create(Block.getContext(), "", Block.getParent(),
                                  From.getNextNode());
  UncondBrInst::Create(&To, Edge)->setDebugLoc(
      Block.getTerminator()->getDebugLoc());
  From.getTerminator()->replaceSuccessorWith(&Block, Edge);
  for (PHINode &Phi : To.phis())
    Phi.addIncoming(Phi.getIncomingValueForBlock(&Block), Edge);
  return Edge;
}

bool BranchThreading::thread(BasicBlock &Block) {
  std::optional<FlowBlock> Here = asFlowBlock(Block);
  if (!Here || LoopHeaders.contains(&Block) ||
      Block.hasNPredecessorsOrMore(MaxPredecessors + 1))
    return false;
  SmallVector<std::pair<BasicBlock *, BasicBlock *>, 2> Edges;
  for (auto [From, Known] : zip_equal(Here->Condition->blocks(),
                                      Here->Condition->incoming_values())) {
    BasicBlock *To = match(Known.get(), m_One()) ? Here->IfTrue : Here->IfFalse;
    // A loop keeps its one way in and its one way round.
    if (isa<ConstantInt>(Known) && !LoopHeaders.contains(To) &&
        count(successors(From), &Block) == 1)
      Edges.emplace_back(From, bypass(*From, Block, *To));
  }
  if (Edges.empty())
    return false;
  report(*Block.getTerminator());

  for (PHINode &Phi : Block.phis()) {
    SSAUpdater Values;
    Values.Initialize(Phi.getType(), Phi.getName());
    for (auto [From, Edge] : Edges)
      Values.AddAvailableValue(
          Edge, Phi.removeIncomingValue(From, /*DeletePHIIfEmpty=*/false));
    Values.AddAvailableValue(&Block, &Phi);
    for (Use &Reader : make_early_inc_range(Phi.uses()))
      if (cast<Instruction>(Reader.getUser())->getParent() != &Block)
        Values.RewriteUse(Reader);
    Values.UpdateDebugValues(&Phi);
  }
  if (pred_empty(&Block))
    DeleteDeadBlock(&Block);
  else if (Block.getSinglePredecessor())
    FoldSingleEntryPHINodes(&Block);
  for (auto [From, Edge] : Edges)
    if (!is_contained(successors(From), Edge->getSingleSuccessor())) {
      BasicBlock *To = Edge->getSingleSuccessor();
      To->replacePhiUsesWith(Edge, From);
      From->getTerminator()->replaceSuccessorWith(Edge, To);
      Edge->eraseFromParent();
    }
  return true;
}

bool BranchThreading::run(Function &F) {
  SmallVector<std::pair<const BasicBlock *, const BasicBlock *>> BackEdges;
  FindFunctionBackedges(F, BackEdges);
  LoopHeaders.clear();
  LoopHeaders.insert_range(make_second_range(BackEdges));
  bool Changed = false;
  for (BasicBlock *Block : ReversePostOrderTraversal(&F))
    Changed |= thread(*Block);
  if (Changed)
    EliminateUnreachableBlocks(F);
  return Changed;
}

static const RegisterPass<BranchThreading>
    RegisterBranchThreading("burnish-branch-threading",
                            "Burnish branch threading");
