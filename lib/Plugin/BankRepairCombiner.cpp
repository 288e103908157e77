// Runs straight after stock regbankselect, and not under -new-reg-bank-select.
// It holds only repairs. amdgpu-regbank-combiner sees what it builds.

#define BURNISH_REPAIRS "BankRepairCombiner.inc"
#include "Plugin/StageTables.h"

static const RegisterPass<StagePass<Stage::BankRepair>>
    Registration("burnish-bank-repair", "Burnish bank repair");
