// In a block that nothing reaches, a value may be computed from itself.
// codegenprepare leaves such blocks, and amdgpu-lower-buffer-fat-pointers then
// follows an address for ever. This IR pass erases them.

#include "Core/IRRulePass.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace burnish;

namespace {
class DeadBlockRepair : public IRRulePass {
public:
  static inline char ID = 0;
  DeadBlockRepair() : IRRulePass(ID, "dead_block_to_nothing") {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<TargetPassConfig>();
  }

private:
  bool run(Function &F) override {
    if (!EliminateUnreachableBlocks(F))
      return false;
    report(F.front().front());
    return true;
  }
};
} // namespace

static const RegisterPass<DeadBlockRepair>
    RegisterDeadBlockRepair("burnish-dead-block-repair",
                            "Burnish dead block repair");
