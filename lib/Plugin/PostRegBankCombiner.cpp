// Runs after amdgpu-regbank-combiner, so only the selector sees its output.
// What it builds must be selectable as it stands: nothing lowers it again. It
// must not look through a phi, which may carry a value out of a divergent loop.

#define BURNISH_REPAIRS "PostRegBankRepairCombiner.inc"
#define BURNISH_OPTIMIZATIONS "PostRegBankCombiner.inc"
#include "Plugin/StageTables.h"

static const RegisterPass<StagePass<Stage::PostRegBank>>
    Registration("burnish-postregbank-combiner",
                 "Burnish post-regbank combiner");
