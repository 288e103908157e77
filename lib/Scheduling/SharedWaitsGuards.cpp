// A wait within a guarded block may be skipped, so si-insert-waitcnts repeats
// it in the next. Before gfx10 it then waits for the last block's store as
// well, and a row of guarded stores goes one at a time. This pass waits once,
// above the row. An added wait is always right.

#include "Analysis/Definitions.h"
#include "Core/LateRulePass.h"
#include "Hardware/Waits.h"
#include "llvm/ADT/PostOrderIterator.h"

using namespace burnish;

static constexpr unsigned FewestGuardedStores = 3;

static bool isVectorAccess(const MachineInstr &MI) {
  StringRef Name = opcodeName(MI);
  return Name.starts_with("GLOBAL_") || Name.starts_with("BUFFER_") ||
         Name.starts_with("FLAT_");
}

/// Whether \p Use reads what a guarded load gave, which no count can single
/// out.
static bool readsGuardedLoad(const MachineOperand &Use,
                             const MachineRegisterInfo &MRI) {
  const MachineInstr *Phi = findDefinition(Use.getReg(), MRI);
  return Phi && Phi->isPHI() &&
         any_of(Phi->all_uses(), [&](const MachineOperand &Input) {
           const MachineInstr *Def = findDefinition(Input.getReg(), MRI);
           return Def && Def->mayLoad() && isVectorAccess(*Def);
         });
}

/// If \p MBB ends by guarding a store of such a value, the block after that.
static MachineBasicBlock *skipGuardedStore(MachineBasicBlock &MBB) {
  auto Guard = MBB.getFirstTerminator();
  if (Guard == MBB.end() || Guard->getOpcode() != AMDGPU::SI_IF ||
      MBB.succ_size() != 2)
    return nullptr;
  MachineBasicBlock *Join = Guard->getOperand(2).getMBB();
  const MachineBasicBlock &Then =
      **std::next(MBB.succ_begin(), *MBB.succ_begin() == Join);
  const MachineRegisterInfo &MRI = MBB.getParent()->getRegInfo();
  bool Stores = false, Waits = false;
  for (const MachineInstr &MI : Then) {
    if (MI.isDebugInstr())
      continue;
    if (MI.mayLoad())
      return nullptr;
    Stores |= MI.mayStore() && isVectorAccess(MI);
    Waits |= any_of(MI.all_uses(), [&](const MachineOperand &Use) {
      return readsGuardedLoad(Use, MRI);
    });
  }
  return Stores && Waits && Then.getSingleSuccessor() == Join ? Join : nullptr;
}

namespace {
class GuardWaits : public LateRulePass {
public:
  static inline char ID = 0;
  GuardWaits() : LateRulePass(ID, "guarded_waits_to_one") {}

private:
  void repair(MachineFunction &MF) override;
};
} // namespace

void GuardWaits::repair(MachineFunction &MF) {
  const TargetSubtargetInfo &ST = MF.getSubtarget();
  if (ST.hasFeature(AMDGPU::FeatureGfx10Insts))
    return;
  SmallPtrSet<const MachineBasicBlock *, 16> Seen;
  for (MachineBasicBlock *First :
       ReversePostOrderTraversal<MachineFunction *>(&MF)) {
    unsigned Count = 0;
    for (MachineBasicBlock *MBB = First;
         Seen.insert(MBB).second && (MBB = skipGuardedStore(*MBB));)
      ++Count;
    if (Count < FewestGuardedStores)
      continue;
    MachineInstr &Guard = *First->getFirstTerminator();
    BuildMI(*First, Guard, Guard.getDebugLoc(),
            ST.getInstrInfo()->get(AMDGPU::S_WAITCNT_soft))
        .addImm(waitForVectorMemory(ST));
    report(Guard);
  }
}

static const RegisterPass<GuardWaits> RegisterGuardWaits("burnish-guard-waits",
                                                         "Burnish guard waits");
