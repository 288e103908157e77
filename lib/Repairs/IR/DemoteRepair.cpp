// The passes on IR do not know all that a demote changes: which lanes are live,
// and so which of them store. This IR pass keeps both in their order with it.

#include "Core/IRRulePass.h"
#include "Core/IRRuleSet.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace burnish;

static bool isLiveQueryAmongKills(Instruction &I, const IRContext &) {
  using namespace Intrinsic;
  return isCallOf(I, amdgcn_ps_live) &&
         any_of(instructions(I.getFunction()), [](const Instruction &Other) {
           return isCallOf(Other, {amdgcn_kill, amdgcn_wqm_demote});
         });
}

static void queryLiveMask(Instruction &I, const IRContext &) {
  replaceAndErase(
      I, IRBuilder<>(&I).CreateIntrinsic(Intrinsic::amdgcn_live_mask, {}));
}

/// An export, like a demote, writes only what no pointer reaches.
static bool writesVisibleMemory(const Instruction &I) {
  const auto *Call = dyn_cast<CallBase>(&I);
  return I.mayWriteToMemory() &&
         !(Call && Call->onlyAccessesInaccessibleMemory());
}

static bool isDemoteAmongStores(Instruction &I, const IRContext &) {
  return isCallOf(I, Intrinsic::amdgcn_wqm_demote) &&
         !isa_and_present<FenceInst>(I.getPrevNode()) &&
         any_of(instructions(I.getFunction()), writesVisibleMemory);
}

/// It gives no code.
static void addThreadFence(Instruction &I, const IRContext &) {
  IRBuilder<>(&I).CreateFence(AtomicOrdering::Release, SyncScope::SingleThread);
}

static constexpr IRRule DemoteRules[] = {
    {"live_query_to_ordered", isLiveQueryAmongKills, queryLiveMask},
    {"demote_to_fenced", isDemoteAmongStores, addThreadFence}};

static const RegisterPass<IRRulesPass<DemoteRules>>
    RegisterDemoteRepair("burnish-demote-repair", "Burnish demote repair");
