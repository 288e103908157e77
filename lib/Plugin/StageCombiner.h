// Turns one generated combiner into a pass. A stage's file defines
// BURNISH_STAGE and BURNISH_STAGE_TABLE, includes this header and registers
// StagePass under the stage's name.

#ifndef BURNISH_PLUGIN_STAGECOMBINER_H
#define BURNISH_PLUGIN_STAGECOMBINER_H

#include "Core/CombineContext.h"
#include "Core/GlobalISelPass.h"
#include "Plugin/Families.h"
#include "llvm/CodeGen/GlobalISel/Combiner.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Support/CommandLine.h"

// LLVM's matcher has no hooks for these three, and its own versions need
// register types and refuse any instruction that reads EXEC.
#define getDefIgnoringCopies burnish::findDefinition
#define getSrcRegIgnoringCopies burnish::skipCopies
#define isObviouslySafeToFold Exec.canMatchThrough
#include "llvm/CodeGen/GlobalISel/GIMatchTableExecutorImpl.h"
#undef getDefIgnoringCopies
#undef getSrcRegIgnoringCopies
#undef isObviouslySafeToFold

#define GET_GICOMBINER_DEPS
#include BURNISH_STAGE_TABLE
#undef GET_GICOMBINER_DEPS

// Each stage's file needs its own copy of these classes.
// NOLINTNEXTLINE(misc-anonymous-namespace-in-header)
namespace {
using namespace burnish;
using AMDGPUSubtarget = TargetSubtargetInfo;

#define GET_GICOMBINER_TYPES
#include BURNISH_STAGE_TABLE
#undef GET_GICOMBINER_TYPES

class StageCombiner : public Combiner {
public:
  StageCombiner(MachineFunction &MF, CombinerInfo &Info,
                GISelValueTracking &VT);

  bool tryCombineAll(MachineInstr &MI) const override {
    return C.combine(MI, [&] { return tryRules(MI); });
  }

  /// Whether a pattern rooted at \p Root may include \p Inner.
  bool canMatchThrough(MachineInstr &Inner, MachineInstr &Root) const {
    if (Inner.isPreISelOpcode())
      return isObviouslySafeToFold(Inner, Root);
    return !Inner.mayLoadOrStore() && !Inner.hasUnmodeledSideEffects() &&
           !Inner.isConvergent();
  }

private:
  bool tryRules(MachineInstr &I) const;

  mutable CombineContext C;
  const CombinerHelper &Helper;
  const TargetSubtargetInfo &STI;
  StageCombinerRuleConfig RuleConfig;

#define GET_GICOMBINER_CLASS_MEMBERS
#include BURNISH_STAGE_TABLE
#undef GET_GICOMBINER_CLASS_MEMBERS
};

#define GET_GICOMBINER_IMPL
#include BURNISH_STAGE_TABLE
#undef GET_GICOMBINER_IMPL

inline StageCombiner::StageCombiner(MachineFunction &MF, CombinerInfo &Info,
                                    GISelValueTracking &VT)
    : Combiner(MF, Info, /*TPC=*/nullptr, &VT),
      C(Stage::BURNISH_STAGE, B, Observer, VT), Helper(C.Helper),
      STI(MF.getSubtarget()),
#define GET_GICOMBINER_CONSTRUCTOR_INITS
#include BURNISH_STAGE_TABLE
#undef GET_GICOMBINER_CONSTRUCTOR_INITS
{
  if (!RuleConfig.parseCommandLineOption())
    reportFatalUsageError("this flag takes rule numbers; to name a rule, use "
                          "-burnish-disable-rule or -burnish-only-rule");
}

class StagePass : public GlobalISelPass {
public:
  static inline char ID = 0;
  StagePass() : GlobalISelPass(ID) {}

protected:
  bool run(MachineFunction &MF) override {
    const Function &F = MF.getFunction();
    CombinerInfo Info(/*AllowIllegalOps=*/true, /*ShouldLegalizeIllegal=*/false,
                      /*LInfo=*/nullptr, /*OptEnabled=*/true, F.hasOptSize(),
                      F.hasMinSize());
    // One sweep is enough: a change puts its neighbours back on the work list.
    Info.MaxIterations = 1;
    Info.ObserverLvl = CombinerInfo::ObserverLevel::SinglePass;
    GISelValueTracking VT(MF);
    return StageCombiner(MF, Info, VT).combineMachineInstrs();
  }
};

} // namespace

#endif
