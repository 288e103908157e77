// Runs before each si-fold-operands. opt-phis and peephole-opt make new copies,
// which the post-select stage has not seen.

#define BURNISH_REPAIRS "PeepholeRepairCombiner.inc"
#include "Plugin/StageTables.h"

static const RegisterPass<StagePass<Stage::FoldRepair>>
    Registration("burnish-peephole-repair", "Burnish peephole repair");
