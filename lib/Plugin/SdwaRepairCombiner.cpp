// Runs just before si-peephole-sdwa and the second si-fold-operands, on
// selected instructions that LLVM's machine passes have moved and folded. It
// holds only repairs.

#define BURNISH_REPAIRS "SdwaRepairCombiner.inc"
#include "Plugin/StageTables.h"

static const RegisterPass<StagePass<Stage::SdwaRepair>>
    Registration("burnish-sdwa-repair", "Burnish SDWA repair");
