// Each of LLVM's two schedulers is followed by a pass that issues loads sooner.

#include "Core/GlobalISelPass.h"
#include "Scheduling/LoadOrderEntry.h"
#include "Scheduling/LoadOrderGuards.h"
#include "Scheduling/LoadOrderRounds.h"

using namespace burnish;

namespace {
class EarlyLoads : public GlobalISelPass {
public:
  static inline char ID = 0;
  EarlyLoads() : GlobalISelPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<AAResultsWrapperPass>();
    AU.addRequired<LiveIntervalsWrapperPass>();
    AU.addPreserved<LiveIntervalsWrapperPass>();
    AU.addPreserved<SlotIndexesWrapperPass>();
    GlobalISelPass::getAnalysisUsage(AU);
  }

private:
  bool run(MachineFunction &MF) override {
    if (!MF.getProperties().hasSelected())
      return false;
    auto &Aliases = getAnalysis<AAResultsWrapperPass>().getAAResults();
    auto &Intervals = getAnalysis<LiveIntervalsWrapperPass>().getLIS();
    bool Changed = loadArgumentsAtEntry(MF, Intervals);
    Changed |= sinkUsesPastGuardedLoads(MF, Aliases, Intervals);
    return hoistLoads(MF, "load_to_earlier_round", Aliases, &Intervals) ||
           Changed;
  }
};

class LateLoads : public GlobalISelPass {
public:
  static inline char ID = 0;
  LateLoads() : GlobalISelPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<AAResultsWrapperPass>();
    GlobalISelPass::getAnalysisUsage(AU);
  }

private:
  bool run(MachineFunction &MF) override {
    return MF.getProperties().hasSelected() &&
           hoistLoads(MF, "allocated_load_to_earlier_round",
                      getAnalysis<AAResultsWrapperPass>().getAAResults(),
                      /*Intervals=*/nullptr);
  }
};
} // namespace

static const RegisterPass<EarlyLoads> RegisterEarlyLoads("burnish-load-order",
                                                         "Burnish load order");
static const RegisterPass<LateLoads>
    RegisterLateLoads("burnish-late-load-order", "Burnish late load order");
