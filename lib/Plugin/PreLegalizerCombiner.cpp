// Runs straight after the IR translator. Any type may appear, and the flags on
// instructions are still the IR's own. Stock's combiners see what it builds.

#define BURNISH_REPAIRS "PreLegalizerRepairCombiner.inc"
#define BURNISH_OPTIMIZATIONS "PreLegalizerCombiner.inc"
#include "Plugin/StageTables.h"
#include "Repairs/Generic/EarlyFolds.h"

static const RegisterPass<StagePass<Stage::PreLegalizer>>
    Registration("burnish-prelegalizer-combiner",
                 "Burnish pre-legalizer combiner");

namespace {
class EarlyFoldsPass : public GlobalISelPass {
public:
  static inline char ID = 0;
  EarlyFoldsPass() : GlobalISelPass(ID) {}

protected:
  bool run(MachineFunction &MF) override {
    // Even without a fold the combiner erases dead code.
    if (runEarlyFolds(MF))
      runStage(Stage::PreLegalizer, MF, repairs::create, createNoTable);
    return true;
  }
};
} // namespace

static const RegisterPass<EarlyFoldsPass>
    FoldsRegistration("burnish-early-folds", "Burnish early folds");
