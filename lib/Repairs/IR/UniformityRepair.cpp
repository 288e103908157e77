// LLVM's uniformity analyses take some values for uniform that differ between
// lanes. Lane reads of such a value are then dropped, and a branch on it is
// decided for the whole wave. This IR pass gives each an operand that both
// analyses, on IR and on MIR, know to be divergent.

#include "Core/IRRulePass.h"
#include "Core/Opaque.h"
#include "llvm/Analysis/CycleAnalysis.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Analysis/UniformityAnalysis.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/PassInstrumentation.h"
#include "llvm/IR/PatternMatch.h"

using namespace burnish;

/// The name of the AMDGPU intrinsic that \p I calls for a result, if any.
static StringRef producerName(const Instruction &I) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  if (!Call || Call->use_empty() || Call->arg_empty())
    return "";
  StringRef Name = Intrinsic::getBaseName(Call->getIntrinsicID());
  return Name.consume_front("llvm.amdgcn.") ? Name : "";
}

/// Whether lanes that give \p I the same operands may get different results.
/// AMDGPUSearchableTables.td lacks some of each of these families.
static bool dependsOnLane(const Instruction &I) {
  StringRef Name = producerName(I);
  return Name.starts_with("set.inactive") || Name == "ds.permute" ||
         Name.starts_with("flat.load") ||
         (Name.starts_with("ds.") && Name.contains(".rtn")) ||
         (Name.contains("atomic.") && !Name.contains("buffer.load"));
}

static bool isWorkItemX(const Use &U) {
  using namespace PatternMatch;
  return match(U.get(), m_Intrinsic<Intrinsic::amdgcn_workitem_id_x>());
}

/// GCNTTIImpl::isAlwaysUniform asks only that the mask clear the lane's number.
static bool masksWorkItem(const Instruction &I) {
  return I.getOpcode() == Instruction::And &&
         any_of(I.operands(), isWorkItemX) &&
         none_of(I.operand_values(), IsaPred<Constant>);
}

/// LLVM 23 takes a shuffle for uniform if both its operands are arguments.
static bool needsOneUniformOperand(const Instruction &I) {
  return masksWorkItem(I) || producerName(I) == "wave.shuffle";
}

static bool isMistakenForUniform(const Instruction &I,
                                 const UniformityInfo &Info) {
  auto IsDivergent = [&](const Use &U) { return isDivergentAtUse(Info, U); };
  bool SeemsUniform = !isDivergentAtDef(Info, cast<Value>(&I));
  if (needsOneUniformOperand(I))
    return SeemsUniform && IsDivergent(I.getOperandUse(0)) &&
           IsDivergent(I.getOperandUse(1));
  // The legalizer turns an image atomic into what counts as a load in MIR.
  if (producerName(I).starts_with("image.atomic."))
    return none_of(I.operands(), IsDivergent);
  return dependsOnLane(I) && SeemsUniform;
}

static void markDivergent(Instruction &I) {
  IRBuilder<> B(&I);
  Use &Operand = masksWorkItem(I) ? *find_if(I.operands(), isWorkItemX)
                                  : I.getOperandUse(0);
  Operand.set(buildDivergent(B, Operand));
}

namespace {
class UniformityRepair : public IRRulePass {
public:
  static inline char ID = 0;
  UniformityRepair() : IRRulePass(ID, "lane_dependent_value_to_divergent") {}

private:
  bool run(Function &F) override;
};
} // namespace

bool UniformityRepair::run(Function &F) {
  if (none_of(instructions(F), [](const Instruction &I) {
        return dependsOnLane(I) || needsOneUniformOperand(I);
      }))
    return false;
  auto &TM = getAnalysis<TargetPassConfig>().getTM<TargetMachine>();
  // With one work-item nothing is ever divergent, marked or not.
  if (!TM.getTargetTransformInfo(F).hasBranchDivergence(&F))
    return false;
  FunctionAnalysisManager Analyses;
  Analyses.registerPass([] { return PassInstrumentationAnalysis(); });
  Analyses.registerPass([&] { return TM.getTargetIRAnalysis(); });
  Analyses.registerPass([] { return DominatorTreeAnalysis(); });
  Analyses.registerPass([] { return CycleAnalysis(); });
  Analyses.registerPass([] { return UniformityInfoAnalysis(); });
  // A mask may be divergent only through a value that was marked last time.
  for (bool Changed = false;; Changed = true) {
    Analyses.clear();
    const auto &Dominators = Analyses.getResult<DominatorTreeAnalysis>(F);
    const auto &Info = Analyses.getResult<UniformityInfoAnalysis>(F);
    SmallPtrSet<const Instruction *, 8> Mistaken;
    for (const Instruction &I : instructions(F))
      if (Dominators.isReachableFromEntry(I.getParent()) &&
          isMistakenForUniform(I, Info))
        Mistaken.insert(&I);
    if (!rewriteEach(
            F, [&](const Instruction &I) { return Mistaken.contains(&I); },
            markDivergent))
      return Changed;
  }
}

static const RegisterPass<UniformityRepair>
    RegisterUniformityRepair("burnish-uniformity-repair",
                             "Burnish uniformity repair");
