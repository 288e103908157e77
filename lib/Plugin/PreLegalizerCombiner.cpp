// Runs straight after the IR translator. Any type may appear, and the flags on
// instructions are still the IR's own. Stock's combiners see what it builds.

#define BURNISH_STAGE PreLegalizer
#define BURNISH_STAGE_TABLE "PreLegalizerCombiner.inc"
#include "Plugin/StageCombiner.h"

static const RegisterPass<StagePass>
    Registration("burnish-prelegalizer-combiner",
                 "Burnish pre-legalizer combiner");
