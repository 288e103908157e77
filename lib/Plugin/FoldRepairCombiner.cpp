// Runs after each run of si-fold-operands, and so just before gcn-dpp-combine.
// It holds only repairs, and sees the same kind of code as the SDWA repair.

#define BURNISH_STAGE SdwaRepair
#define BURNISH_STAGE_TABLE "FoldRepairCombiner.inc"
#include "Plugin/StageCombiner.h"

namespace {
class FoldRepairPass : public StagePass {
  bool run(MachineFunction &MF) override {
    // SelectionDAG's code passes this way too.
    return MF.getProperties().hasSelected() && StagePass::run(MF);
  }
};
} // namespace

static const RegisterPass<FoldRepairPass> Registration("burnish-fold-repair",
                                                       "Burnish fold repair");
