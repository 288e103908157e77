// early-cse takes like convergent calls in one block for one value, though a
// kill between them turns lanes off. This IR pass ends the block at the kill,
// and codegenprepare joins the parts again.

#include "Core/IRRulePass.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Module.h"

using namespace burnish;

static constexpr Intrinsic::ID Kills[] = {Intrinsic::amdgcn_kill,
                                          Intrinsic::amdgcn_wqm_demote};

/// Adds to \p Found the kills of \p Block that stand between like calls.
static void findKillsBetweenTwins(BasicBlock &Block,
                                  SmallVectorImpl<Instruction *> &Found) {
  // For each callee, the last kill before its last call.
  SmallDenseMap<const Value *, const Instruction *> KillBefore;
  Instruction *Kill = nullptr;
  for (Instruction &I : Block) {
    const auto *Call = dyn_cast<CallInst>(&I);
    if (isCallOf(I, Kills)) {
      Kill = &I;
    } else if (Call && Call->isConvergent() && Call->onlyReadsMemory()) {
      auto &Before =
          KillBefore.try_emplace(Call->getCalledOperand(), Kill).first->second;
      if (Before != Kill && (Found.empty() || Found.back() != Kill))
        Found.push_back(Kill);
      Before = Kill;
    }
  }
}

namespace {
class KillRepair : public IRRulePass {
public:
  static inline char ID = 0;
  KillRepair() : IRRulePass(ID, "kill_between_twins_to_block_end") {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<TargetPassConfig>();
  }

private:
  bool run(Function &F) override {
    if (none_of(Kills, [&](Intrinsic::ID Kill) {
          return Intrinsic::getDeclarationIfExists(F.getParent(), Kill);
        }))
      return false;
    SmallVector<Instruction *> Found;
    for (BasicBlock &Block : F)
      findKillsBetweenTwins(Block, Found);
    for (Instruction *Kill : Found) {
      report(*Kill);
      Kill->getParent()->splitBasicBlock(Kill->getNextNode(), "survivors");
    }
    return !Found.empty();
  }
};
} // namespace

static const RegisterPass<KillRepair> RegisterKillRepair("burnish-kill-repair",
                                                         "Burnish kill repair");
