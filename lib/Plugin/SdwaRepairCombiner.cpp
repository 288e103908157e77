// Runs just before si-peephole-sdwa and the second si-fold-operands, on
// selected instructions that LLVM's machine passes have moved and folded. It
// holds only repairs.

#define BURNISH_STAGE SdwaRepair
#define BURNISH_STAGE_TABLE "SdwaRepairCombiner.inc"
#include "Plugin/StageCombiner.h"

namespace {
class SdwaRepairPass : public StagePass {
  bool run(MachineFunction &MF) override {
    // SelectionDAG's code passes this way too.
    return MF.getProperties().hasSelected() && StagePass::run(MF);
  }
};
} // namespace

static const RegisterPass<SdwaRepairPass> Registration("burnish-sdwa-repair",
                                                       "Burnish SDWA repair");
