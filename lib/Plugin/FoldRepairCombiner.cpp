// Runs after each run of si-fold-operands, and so just before gcn-dpp-combine.
// It holds only repairs, and sees the same kind of code as the SDWA repair.

#define BURNISH_REPAIRS "FoldRepairCombiner.inc"
#include "Plugin/StageTables.h"

static const RegisterPass<StagePass<Stage::FoldRepair>>
    Registration("burnish-fold-repair", "Burnish fold repair");
