// Runs on selected instructions, still in SSA form. Registers have classes and
// no types, and an instruction means just what the hardware does. The machine
// verifier does not check the value that a literal encodes.

#define BURNISH_STAGE PostSelect
#define BURNISH_STAGE_TABLE "PostSelectCombiner.inc"
#include "Plugin/StageCombiner.h"

static const RegisterPass<StagePass>
    Registration("burnish-postselect-combiner", "Burnish post-select combiner");
