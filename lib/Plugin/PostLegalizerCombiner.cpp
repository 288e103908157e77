// Runs after amdgpu-postlegalizer-combiner. Everything it builds must be legal.
// Flags may be stale from here on, and no register has a bank yet.

#define BURNISH_REPAIRS "PostLegalizerRepairCombiner.inc"
#define BURNISH_OPTIMIZATIONS "PostLegalizerCombiner.inc"
#include "Plugin/StageTables.h"

static const RegisterPass<StagePass<Stage::PostLegalizer>>
    Registration("burnish-postlegalizer-combiner",
                 "Burnish post-legalizer combiner");
