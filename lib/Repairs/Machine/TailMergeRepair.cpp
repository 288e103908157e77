// Tail merging takes two accesses with equal operands for one, although only
// one may be atomic, or their scopes differ. The memory legalizer runs later,
// and may then see the weaker. Instructions with different labels are never
// merged, so this pass, which runs before branch-folder, gives such an access
// one.

#include "Core/LateRulePass.h"
#include "llvm/MC/MCContext.h"

using namespace burnish;

/// What the memory legalizer reads of an instruction besides its operands.
static auto orderingOf(const MachineInstr &MI) {
  const MachineMemOperand *Access =
      MI.memoperands_empty() ? nullptr : MI.memoperands().front();
  return std::tuple(
      MI.getMMRAMetadata(), Access && Access->isVolatile(),
      Access ? Access->getMergedOrdering() : AtomicOrdering::NotAtomic,
      Access ? Access->getSyncScopeID() : SyncScope::ID(SyncScope::System));
}

static bool isOrdered(const MachineInstr &MI) {
  return MI.getMMRAMetadata() ||
         any_of(MI.memoperands(), std::mem_fn(&MachineMemOperand::isAtomic));
}

namespace {
class TailMergeRepair : public LateRulePass {
public:
  static inline char ID = 0;
  TailMergeRepair() : LateRulePass(ID, "unlike_ordered_access_to_labelled") {}

private:
  void repair(MachineFunction &MF) override;
};
} // namespace

void TailMergeRepair::repair(MachineFunction &MF) {
  if (MF.size() == 1 || MF.getTarget().getOptLevel() == CodeGenOptLevel::None)
    return;
  SmallDenseMap<unsigned, SmallVector<MachineInstr *>> Ordered;
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB)
      if (isOrdered(MI))
        Ordered[MI.getOpcode()].push_back(&MI);
  if (Ordered.empty())
    return;
  for (MachineBasicBlock &MBB : MF)
    for (const MachineInstr &MI : MBB) {
      auto Found = Ordered.find(MI.getOpcode());
      if (Found == Ordered.end() ||
          orderingOf(MI) == orderingOf(*Found->second.front()))
        continue;
      for (MachineInstr *Access : Found->second) {
        Access->setPreInstrSymbol(MF, MF.getContext().createNamedTempSymbol());
        report(*Access);
      }
      Ordered.erase(Found);
    }
}

static const RegisterPass<TailMergeRepair>
    RegisterTailMergeRepair("burnish-tail-merge-repair",
                            "Burnish tail merge repair");
