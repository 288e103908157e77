#include "Plugin/StageCombiner.h"
#include "llvm/CodeGen/GlobalISel/Combiner.h"

using namespace burnish;

namespace {
class StageCombiner : public Combiner {
public:
  StageCombiner(Stage Current, MachineFunction &MF, CombinerInfo &Info,
                GISelValueTracking &VT, RuleTableFactory &MakeRepairs,
                RuleTableFactory &MakeOptimizations)
      : Combiner(MF, Info, /*TPC=*/nullptr, &VT), C(Current, B, Observer, VT),
        Repairs(MakeRepairs(C)),
        Optimizations(RuleControl(MF).isOptimizing() ? MakeOptimizations(C)
                                                     : nullptr) {}

  bool run() {
    bool Changed = combineMachineInstrs();
    // A change puts only its neighbours back on the work list, and may complete
    // the longer pattern of a repair.
    if (HasOptimized) {
      Optimizations.reset();
      combineMachineInstrs();
    }
    return Changed;
  }

private:
  bool tryCombineAll(MachineInstr &MI) const override {
    return C.combine(MI, [&] {
      if (Repairs->tryRules(MI))
        return true;
      bool Fired = Optimizations && Optimizations->tryRules(MI);
      HasOptimized |= Fired;
      return Fired;
    });
  }

  void setupGeneratedPerFunctionState(MachineFunction &) override {}

  mutable CombineContext C;
  std::unique_ptr<RuleTable> Repairs, Optimizations;
  mutable bool HasOptimized = false;
};
} // namespace

bool burnish::runStage(Stage Current, MachineFunction &MF,
                       RuleTableFactory &Repairs,
                       RuleTableFactory &Optimizations) {
  // SelectionDAG's code passes the late stages too.
  if (Current > Stage::PostSelect && !MF.getProperties().hasSelected())
    return false;
  const Function &F = MF.getFunction();
  CombinerInfo Info(/*AllowIllegalOps=*/true, /*ShouldLegalizeIllegal=*/false,
                    /*LInfo=*/nullptr, /*OptEnabled=*/true, F.hasOptSize(),
                    F.hasMinSize());
  Info.MaxIterations = 1;
  Info.ObserverLvl = CombinerInfo::ObserverLevel::SinglePass;
  GISelValueTracking VT(MF);
  return StageCombiner(Current, MF, Info, VT, Repairs, Optimizations).run();
}
