#include "Core/SinglePass.h"
#include "Repairs/Generic/EarlyFolds.h"
#include "llvm/CodeGen/GlobalISel/Combiner.h"
#include "llvm/CodeGen/GlobalISel/CombinerHelper.h"
#include "llvm/CodeGen/GlobalISel/CombinerInfo.h"
#include "llvm/CodeGen/GlobalISel/GIMatchTableExecutorImpl.h"
#include "llvm/CodeGen/GlobalISel/GISelValueTracking.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/CodeGen/GlobalISel/MIPatternMatch.h"
#include "llvm/Support/CommandLine.h"

#define GET_GICOMBINER_DEPS
#include "EarlyFoldsCombiner.inc"
#undef GET_GICOMBINER_DEPS

using namespace burnish;
using namespace llvm::MIPatternMatch;

/// Stock splits such a shuffle as a whole, which keeps its dwords together.
static bool takesPackedShuffleApart(const MachineInstr &MI,
                                    const MachineRegisterInfo &MRI) {
  const auto *Extract = dyn_cast<GExtractVectorElement>(&MI);
  if (!Extract)
    return false;
  Register Vector = Extract->getVectorReg();
  return MRI.getType(Vector).getScalarSizeInBits() < 32 &&
         getOpcodeDef<GShuffleVector>(Vector, MRI) &&
         !MRI.hasOneNonDBGUse(Vector);
}

namespace {
using AMDGPUSubtarget = TargetSubtargetInfo;

#define GET_GICOMBINER_TYPES
#include "EarlyFoldsCombiner.inc"
#undef GET_GICOMBINER_TYPES

class EarlyFolds : public CombinerBase {
public:
  EarlyFolds(MachineFunction &MF, CombinerInfo &Info, GISelValueTracking &VT);

  bool hasFolded() const { return Folded; }

private:
  bool tryCombineAll(MachineInstr &MI) const override {
    bool Fired = !takesPackedShuffleApart(MI, MRI) && tryFolds(MI);
    Folded |= Fired;
    return Fired;
  }
  bool tryFolds(MachineInstr &I) const;

  mutable bool Folded = false;
  // The generated code asks for these by name.
  const CombinerHelper Helper;
  const TargetSubtargetInfo &STI;
  EarlyFoldsRuleConfig RuleConfig;

#define GET_GICOMBINER_CLASS_MEMBERS
#include "EarlyFoldsCombiner.inc"
#undef GET_GICOMBINER_CLASS_MEMBERS
};

#define GET_GICOMBINER_IMPL
#include "EarlyFoldsCombiner.inc"
#undef GET_GICOMBINER_IMPL

EarlyFolds::EarlyFolds(MachineFunction &MF, CombinerInfo &Info,
                       GISelValueTracking &VT)
    : CombinerBase(MF, Info, VT),
      Helper(Observer, B, /*IsPreLegalize=*/true, &VT, /*MDT=*/nullptr,
             MF.getSubtarget().getLegalizerInfo()),
      STI(MF.getSubtarget()),
#define GET_GICOMBINER_CONSTRUCTOR_INITS
#include "EarlyFoldsCombiner.inc"
#undef GET_GICOMBINER_CONSTRUCTOR_INITS
{
}
} // namespace

bool burnish::runEarlyFolds(MachineFunction &MF) {
  constexpr StringLiteral Rule = "late_fold_to_early";
  RuleControl Control(MF);
  if (!Control.isEnabled(Rule))
    return false;
  CombinerInfo Info = singlePassOver(MF.getFunction());
  GISelValueTracking VT(MF);
  EarlyFolds Folds(MF, Info, VT);
  Folds.combineMachineInstrs();
  if (Folds.hasFolded())
    Control.report(Rule, DebugLoc(), MF.front());
  return Folds.hasFolded();
}
