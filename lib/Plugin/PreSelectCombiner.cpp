// Runs last before the selector, for repairs of it that an optimizing rule
// could undo. What it builds must be selectable as it stands.

#define BURNISH_REPAIRS "PreSelectRepairCombiner.inc"
#include "Plugin/StageTables.h"

namespace {
class PreSelectPass : public StagePass<Stage::PreSelect> {
  // Its rules are all for gfx950 and gfx1250, which have this instruction.
  bool run(MachineFunction &MF) override {
    return MF.getSubtarget().hasFeature(AMDGPU::FeatureBitop3Insts) &&
           StagePass::run(MF);
  }
};
} // namespace

static const RegisterPass<PreSelectPass>
    Registration("burnish-preselect-combiner", "Burnish pre-select combiner");
