// Each of LLVM's two schedulers, and its allocator, is followed by a pass that
// issues loads sooner.

#include "Core/GlobalISelPass.h"
#include "Core/RuleControl.h"
#include "Scheduling/LoadOrderAssignment.h"
#include "Scheduling/LoadOrderEntry.h"
#include "Scheduling/LoadOrderGaps.h"
#include "Scheduling/LoadOrderGuards.h"
#include "Scheduling/LoadOrderHolds.h"
#include "Scheduling/LoadOrderProducts.h"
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
    Changed |= hoistLoads(MF, "load_to_earlier_round", Aliases, &Intervals);
    Changed |= holdLoopInputs(MF, Intervals);
    Changed |= holdAroundLaneReads(MF, Intervals);
    Changed |= holdStoredData(MF, Intervals);
    return holdUnreadDwords(MF, Intervals) || Changed;
  }
};

class AssignedLoads : public GlobalISelPass {
public:
  static inline char ID = 0;
  AssignedLoads() : GlobalISelPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<AAResultsWrapperPass>();
    AU.addRequired<LiveIntervalsWrapperPass>();
    AU.addRequired<VirtRegMapWrapperLegacy>();
    AU.addRequired<LiveRegMatrixWrapperLegacy>();
    AU.setPreservesAll();
    GlobalISelPass::getAnalysisUsage(AU);
  }

private:
  bool run(MachineFunction &MF) override {
    RuleControl Rules(MF);
    if (!MF.getProperties().hasSelected() || !Rules.isOptimizing())
      return false;
    auto &Intervals = getAnalysis<LiveIntervalsWrapperPass>().getLIS();
    Assignment Assigned(MF, Intervals,
                        getAnalysis<VirtRegMapWrapperLegacy>().getVRM(),
                        getAnalysis<LiveRegMatrixWrapperLegacy>().getLRM());
    if (!Assigned.isComplete())
      return false;
    bool Changed =
        Rules.isEnabled("high_registers_to_gaps") && Assigned.compact();
    if (Changed)
      Rules.report("high_registers_to_gaps", DebugLoc(), MF.front());
    return hoistLoads(MF, "assigned_load_to_earlier",
                      getAnalysis<AAResultsWrapperPass>().getAAResults(),
                      &Intervals, &Assigned) ||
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
    if (!MF.getProperties().hasSelected())
      return false;
    bool Changed =
        hoistLoads(MF, "allocated_load_to_earlier_round",
                   getAnalysis<AAResultsWrapperPass>().getAAResults(),
                   /*Intervals=*/nullptr);
    return hoistProductsAboveWaits(MF) || Changed;
  }
};
} // namespace

static const RegisterPass<EarlyLoads> RegisterEarlyLoads("burnish-load-order",
                                                         "Burnish load order");
static const RegisterPass<AssignedLoads>
    RegisterAssignedLoads("burnish-reassign", "Burnish reassignment");
static const RegisterPass<LateLoads>
    RegisterLateLoads("burnish-late-load-order", "Burnish late load order");
