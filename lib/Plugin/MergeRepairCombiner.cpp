// Runs between the stock legalizer and stock's post-legalizer combiner. It
// holds only repairs, and everything it builds must be legal.

#define BURNISH_STAGE MergeRepair
#define BURNISH_STAGE_TABLE "MergeRepairCombiner.inc"
#include "Plugin/StageCombiner.h"

static const RegisterPass<StagePass> Registration("burnish-merge-repair",
                                                  "Burnish merge repair");
