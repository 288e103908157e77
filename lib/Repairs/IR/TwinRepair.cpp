// early-cse and machine-cse take like convergent calls for one value, though
// one runs in a strict mode and the other does not, or in the other such mode.
// This IR pass gives the first an operand that no call in another mode has.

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

/// What si-wqm runs in inactive lanes too, for the calls of \p Roots.
static InstructionSet findStrictCode(const Function &F,
                                     ArrayRef<Intrinsic::ID> Roots) {
  InstructionSet Strict;
  for (const Instruction &I : instructions(F))
    if (isCallOf(I, Roots))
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
  using namespace Intrinsic;
  InstructionSet Wave =
      findStrictCode(F, {amdgcn_strict_wwm, amdgcn_wwm, amdgcn_set_inactive});
  InstructionSet Quads = findStrictCode(F, amdgcn_strict_wqm);
  if (Wave.empty() && Quads.empty())
    return false;
  // The modes in use are numbered, and ordinary code has 0.
  auto ModeOf = [&](const Instruction &I) -> unsigned {
    return Wave.contains(&I) ? 1 + !Quads.empty() : Quads.contains(&I);
  };
  // Operands may turn out equal later, but none equals a filled one by chance.
  InstructionSet Filled = findFilledValues(F);
  auto KindOf = [&](const Instruction &I) {
    return std::pair<Intrinsic::ID, unsigned>(
        cast<IntrinsicInst>(I).getIntrinsicID(), Filled.contains(&I));
  };
  DenseMap<std::pair<Intrinsic::ID, unsigned>, unsigned> ModeSets;
  for (const Instruction &I : instructions(F))
    if (dependsOnActiveLanes(I))
      ModeSets[KindOf(I)] |= 1U << ModeOf(I);
  auto MayHaveTwin = [&](const Instruction &I) {
    // A vote becomes a compare or logic with EXEC, as other code does.
    return ModeOf(I) && dependsOnActiveLanes(I) &&
           (!has_single_bit(ModeSets.lookup(KindOf(I))) ||
            isCallOf(I, {amdgcn_ballot, amdgcn_icmp, amdgcn_fcmp}));
  };
  return rewriteEach(F, MayHaveTwin, [&](Instruction &I) {
    IRBuilder<> B(&I);
    for (unsigned Marks = ModeOf(I); Marks; --Marks)
      I.setOperand(0, buildDivergent(B, I.getOperand(0)));
  });
}

static const RegisterPass<TwinRepair> RegisterTwinRepair("burnish-twin-repair",
                                                         "Burnish twin repair");
