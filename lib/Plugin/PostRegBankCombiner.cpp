// Runs after stock's regbank combiner, so only the selector sees its output.
// What it builds must be selectable as it stands: nothing lowers it again. It
// must not look through a phi, which may carry a value out of a divergent loop.

#define BURNISH_STAGE PostRegBank
#define BURNISH_STAGE_TABLE "PostRegBankCombiner.inc"
#include "Plugin/StageCombiner.h"

static const RegisterPass<StagePass>
    Registration("burnish-postregbank-combiner",
                 "Burnish post-regbank combiner");
