// si-lower-sgpr-spills keeps spilled SGPRs in the lanes of a VGPR, and marks
// that VGPR undefined just before its first use. Inside a loop, the mark also
// wipes what one iteration saves for the next. This pass runs straight after
// it.

#include "Core/GlobalISelPass.h"
#include "Core/RuleControl.h"
#include "llvm/CodeGen/LiveIntervals.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

using namespace burnish;

/// One bit for each lane of a VGPR.
using Lanes = uint64_t;

/// Whether \p MI marks a VGPR that holds spilled SGPRs as undefined.
static bool startsSpillRegister(const MachineInstr &MI) {
  if (!MI.isImplicitDef() || !MI.getOperand(0).getReg().isVirtual())
    return false;
  return any_of(
      MI.getMF()->getRegInfo().def_instructions(MI.getOperand(0).getReg()),
      [](const MachineInstr &Def) {
        return Def.getOpcode() == AMDGPU::SI_SPILL_S32_TO_VGPR;
      });
}

/// The spills, restores and marks of each VGPR in each block, in order.
using Accesses = DenseMap<std::pair<Register, const MachineBasicBlock *>,
                          SmallVector<const MachineInstr *, 4>>;

static Accesses findAccesses(const MachineFunction &MF) {
  Accesses Found;
  for (const MachineBasicBlock &MBB : MF)
    for (const MachineInstr &MI : MBB)
      if (MI.isImplicitDef() || MI.getOpcode() == AMDGPU::SI_SPILL_S32_TO_VGPR)
        Found[{MI.getOperand(0).getReg(), &MBB}].push_back(&MI);
      else if (MI.getOpcode() == AMDGPU::SI_RESTORE_S32_FROM_VGPR)
        Found[{MI.getOperand(1).getReg(), &MBB}].push_back(&MI);
  return Found;
}

/// Whether \p Start lies in a loop, and some path from it reads a lane before
/// writing it.
static bool wipesCarriedLane(const MachineInstr &Start, const Accesses &All) {
  Register VGPR = Start.getOperand(0).getReg();
  const MachineBasicBlock *Home = Start.getParent();
  // The lanes that may be unwritten as each block begins.
  DenseMap<const MachineBasicBlock *, Lanes> Entering;
  SmallVector<const MachineBasicBlock *> Pending;
  bool ReadsUnwritten = false;
  auto Follow = [&](const MachineBasicBlock &MBB, Lanes Unwritten) {
    ArrayRef<const MachineInstr *> Here;
    if (auto Found = All.find({VGPR, &MBB}); Found != All.end())
      Here = Found->second;
    if (&MBB == Home)
      Here = Here.drop_until([&](const auto *MI) { return MI == &Start; });
    for (const MachineInstr *MI : Here) {
      auto Lane = [&] { return Lanes(1) << MI->getOperand(2).getImm(); };
      if (MI->getOpcode() == AMDGPU::SI_SPILL_S32_TO_VGPR)
        Unwritten &= ~Lane();
      else if (MI->getOpcode() == AMDGPU::SI_RESTORE_S32_FROM_VGPR)
        ReadsUnwritten |= (Unwritten & Lane()) != 0;
    }
    for (const MachineBasicBlock *Next : MBB.successors()) {
      auto [Known, IsNew] = Entering.try_emplace(Next, Unwritten);
      if (IsNew || (Unwritten & ~Known->second))
        Pending.push_back(Next);
      Known->second |= Unwritten;
    }
  };
  Follow(*Home, ~Lanes(0));
  while (!Pending.empty())
    if (const MachineBasicBlock *MBB = Pending.pop_back_val(); MBB != Home)
      Follow(*MBB, Entering[MBB]);
  return ReadsUnwritten && Entering.contains(Home);
}

namespace {
class SpillRepair : public GlobalISelPass {
public:
  static inline char ID = 0;
  SpillRepair() : GlobalISelPass(ID) {}

  // Register allocation is under way, and must keep its state.
  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addUsedIfAvailable<LiveIntervalsWrapperPass>();
    AU.setPreservesAll();
    GlobalISelPass::getAnalysisUsage(AU);
  }

private:
  bool run(MachineFunction &MF) override;
  void moveToEntry(MachineInstr &Start);
};
} // namespace

// The VGPR is reserved in the whole function anyway, so this costs nothing.
void SpillRepair::moveToEntry(MachineInstr &Start) {
  MachineBasicBlock &Entry = Start.getMF()->front();
  Entry.splice(Entry.getFirstTerminator(), Start.getParent(), Start);
  Register VGPR = Start.getOperand(0).getReg();
  MachineRegisterInfo &MRI = Start.getMF()->getRegInfo();
  MRI.clearKillFlags(VGPR);
  for (MachineOperand &Def : MRI.def_operands(VGPR))
    Def.setIsDead(false);
  if (auto *Pass = getAnalysisIfAvailable<LiveIntervalsWrapperPass>()) {
    LiveIntervals &Intervals = Pass->getLIS();
    Intervals.RemoveMachineInstrFromMaps(Start);
    Intervals.InsertMachineInstrInMaps(Start);
    Intervals.removeInterval(VGPR);
    Intervals.createAndComputeVirtRegInterval(VGPR);
  }
}

bool SpillRepair::run(MachineFunction &MF) {
  // SelectionDAG's code passes this way too.
  if (!MF.getProperties().hasSelected())
    return false;
  RuleControl Rules(MF);
  bool Changed = false;
  std::optional<Accesses> All;
  for (MachineBasicBlock &MBB : drop_begin(MF))
    for (MachineInstr &MI : make_early_inc_range(MBB)) {
      if (!startsSpillRegister(MI))
        continue;
      if (!All)
        All = findAccesses(MF);
      if (wipesCarriedLane(MI, *All) &&
          Rules.fires("looped_spill_register_to_entry", MI)) {
        moveToEntry(MI);
        Changed = true;
      }
    }
  return Changed;
}

static const RegisterPass<SpillRepair>
    RegisterSpillRepair("burnish-spill-repair", "Burnish spill repair");
