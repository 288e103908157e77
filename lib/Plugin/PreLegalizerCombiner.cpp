// Runs straight after the IR translator. Any type may appear, and the flags on
// instructions are still the IR's own. Stock's combiners see what it builds.

#define BURNISH_REPAIRS "PreLegalizerRepairCombiner.inc"
#define BURNISH_OPTIMIZATIONS "PreLegalizerCombiner.inc"
#include "Plugin/StageTables.h"

static const RegisterPass<StagePass<Stage::PreLegalizer>>
    Registration("burnish-prelegalizer-combiner",
                 "Burnish pre-legalizer combiner");
