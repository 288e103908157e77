// Runs on selected instructions, still in SSA form. Registers have classes and
// no types, and an instruction means just what the hardware does. The machine
// verifier does not check the value that a literal encodes.

#define BURNISH_REPAIRS "PostSelectRepairCombiner.inc"
#define BURNISH_OPTIMIZATIONS "PostSelectCombiner.inc"
#include "Plugin/StageTables.h"

static const RegisterPass<StagePass<Stage::PostSelect>>
    Registration("burnish-postselect-combiner", "Burnish post-select combiner");
