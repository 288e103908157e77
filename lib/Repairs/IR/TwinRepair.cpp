// early-cse and machine-cse take like convergent calls for one value, though
// one runs with every lane on and the other does not. This IR pass gives the
// first an operand that no other call has.

#include "Core/IRRulePass.h"
#include "Core/Opaque.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Module.h"

using namespace burnish;

using InstructionSet = SetVector<const Instruction *>;

static constexpr Intrinsic::ID StrictModeEnds[] = {
    Intrinsic::amdgcn_strict_wwm, Intrinsic::amdgcn_wwm,
    Intrinsic::amdgcn_strict_wqm};

/// What si-wqm runs in inactive lanes too.
static InstructionSet findStrictCode(const Function &F) {
  InstructionSet Strict;
  for (const Instruction &I : instructions(F))
    if (isCallOf(I, StrictModeEnds) ||
        isCallOf(I, Intrinsic::amdgcn_set_inactive))
      Strict.insert(&I);
  for (unsigned Next = 0; Next < Strict.size(); ++Next) {
    const Instruction &I = *Strict[Next];
    bool SkipsActive = isCallOf(I, Intrinsic::amdgcn_set_inactive);
    for (const Value *Input : drop_begin(I.operand_values(), SkipsActive))
      if (const auto *Def = dyn_cast<Instruction>(Input))
        Strict.insert(Def);
  }
  return Strict;
}

/// What is computed from a set.inactive without leaving the mode.
static InstructionSet findFilledValues(const Function &F) {
  InstructionSet Filled;
  for (const Instruction &I : instructions(F))
    if (isCallOf(I, Intrinsic::amdgcn_set_inactive))
      Filled.insert(&I);
  for (unsigned Next = 0; Next < Filled.size(); ++Next)
    for (const User *Reader : Filled[Next]->users())
      if (!isCallOf(*cast<Instruction>(Reader), StrictModeEnds))
        Filled.insert(cast<Instruction>(Reader));
  return Filled;
}

/// Whether \p I may be merged with its like, and asks which lanes are on.
static bool dependsOnActiveLanes(const Instruction &I) {
  using namespace Intrinsic;
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  return Call && Call->isConvergent() && Call->onlyReadsMemory() &&
         !Call->arg_empty() && !Call->paramHasAttr(0, Attribute::ImmArg) &&
         Call->getArgOperand(0)->getType()->isSingleValueType() &&
         !isCallOf(I, StrictModeEnds) &&
         !isCallOf(I, {amdgcn_set_inactive, amdgcn_readlane, amdgcn_writelane});
}

namespace {
class TwinRepair : public IRRulePass {
public:
  static inline char ID = 0;
  TwinRepair() : IRRulePass(ID, "whole_wave_twin_to_opaque") {}

private:
  bool run(Function &F) override;
};
} // namespace

bool TwinRepair::run(Function &F) {
  InstructionSet Strict = findStrictCode(F);
  if (Strict.empty())
    return false;
  // Operands may turn out equal later, but none equals a filled one by chance.
  InstructionSet Filled = findFilledValues(F);
  auto KindOf = [&](const Instruction &I) {
    return std::pair<Intrinsic::ID, unsigned>(
        cast<IntrinsicInst>(I).getIntrinsicID(), Filled.contains(&I));
  };
  DenseSet<std::pair<Intrinsic::ID, unsigned>> Ordinary;
  for (const Instruction &I : instructions(F))
    if (!Strict.contains(&I) && dependsOnActiveLanes(I))
      Ordinary.insert(KindOf(I));
  auto MayHaveTwin = [&](const Instruction &I) {
    using namespace Intrinsic;
    // A vote becomes a compare or logic with EXEC, as other code does.
    return Strict.contains(&I) && dependsOnActiveLanes(I) &&
           (Ordinary.contains(KindOf(I)) ||
            isCallOf(I, {amdgcn_ballot, amdgcn_icmp, amdgcn_fcmp}));
  };
  return rewriteEach(F, MayHaveTwin, [](Instruction &I) {
    IRBuilder<> B(&I);
    I.setOperand(0, buildDivergent(B, I.getOperand(0)));
  });
}

static const RegisterPass<TwinRepair> RegisterTwinRepair("burnish-twin-repair",
                                                         "Burnish twin repair");
