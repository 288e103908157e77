// Runs after stock's post-legalizer combiner. Everything it builds must be
// legal. Flags may be stale from here on, and no register has a bank yet.

#define BURNISH_STAGE PostLegalizer
#define BURNISH_STAGE_TABLE "PostLegalizerCombiner.inc"
#include "Plugin/StageCombiner.h"

static const RegisterPass<StagePass>
    Registration("burnish-postlegalizer-combiner",
                 "Burnish post-legalizer combiner");
