// Runs straight after stock regbankselect, and not under -new-reg-bank-select.
// It holds only repairs. Stock's regbank combiner sees what it builds.

#define BURNISH_STAGE BankRepair
#define BURNISH_STAGE_TABLE "BankRepairCombiner.inc"
#include "Plugin/StageCombiner.h"

static const RegisterPass<StagePass> Registration("burnish-bank-repair",
                                                  "Burnish bank repair");
