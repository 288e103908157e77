// Runs between the stock legalizer and amdgpu-postlegalizer-combiner. It holds
// only repairs, and everything it builds must be legal.

#define BURNISH_REPAIRS "MergeRepairCombiner.inc"
#include "Plugin/StageTables.h"

static const RegisterPass<StagePass<Stage::MergeRepair>>
    Registration("burnish-merge-repair", "Burnish merge repair");
