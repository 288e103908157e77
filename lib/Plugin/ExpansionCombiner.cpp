// Runs between amdgpu-prelegalizer-combiner and its legalizer. Any type may
// appear, and the legalizer is the next to see what it builds. Flags may be
// stale.

#define BURNISH_REPAIRS "ExpansionRepairCombiner.inc"
#define BURNISH_OPTIMIZATIONS "ExpansionCombiner.inc"
#include "Plugin/StageTables.h"

static const RegisterPass<StagePass<Stage::Expansion>>
    Registration("burnish-expansions", "Burnish expansions");
