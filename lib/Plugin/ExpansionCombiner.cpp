// Runs between stock's first combiner and its legalizer. Any type may appear,
// and the legalizer is the next to see what it builds. Flags may be stale.

#define BURNISH_STAGE Expansion
#define BURNISH_STAGE_TABLE "ExpansionCombiner.inc"
#include "Plugin/StageCombiner.h"

static const RegisterPass<StagePass> Registration("burnish-expansions",
                                                  "Burnish expansions");
