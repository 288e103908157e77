// Runs just before si-peephole-sdwa, on selected instructions that LLVM's
// machine passes have moved and folded. It holds only repairs.

#define BURNISH_STAGE SdwaRepair
#define BURNISH_STAGE_TABLE "SdwaRepairCombiner.inc"
#include "Combiners/StageCombiner.h"

namespace {
class SdwaRepairPass : public StagePass {
  bool run(MachineFunction &MF) override {
    // SelectionDAG's code passes this way too.
    return MF.getProperties().hasSelected() &&
           MF.getSubtarget().hasFeature(AMDGPU::FeatureSdwa) &&
           StagePass::run(MF);
  }
};
} // namespace

static const RegisterPass<SdwaRepairPass> Registration("burnish-sdwa-repair",
                                                       "Burnish SDWA repair");
