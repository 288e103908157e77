// si-wqm asks for the slot of the instruction where it could change the mode.
// A debug instruction has none, and LLVM looks only at the one after it. So
// while si-wqm runs, an empty KILL follows each that nothing else does.

#include "Analysis/WholeWave.h"
#include "Core/LateRulePass.h"
#include "llvm/CodeGen/LiveIntervals.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/IR/Function.h"

using namespace burnish;

static constexpr StringLiteral DebugRunRule = "debug_run_to_spaced";

static bool mayChangeMode(const MachineFunction &MF) {
  auto AsksForQuads = [](const MachineInstr &MI) {
    return is_contained({AMDGPU::WQM, AMDGPU::SOFT_WQM, AMDGPU::LDS_PARAM_LOAD,
                         AMDGPU::LDS_DIRECT_LOAD, AMDGPU::DS_PARAM_LOAD,
                         AMDGPU::DS_DIRECT_LOAD},
                        MI.getOpcode());
  };
  return MF.getFunction().getCallingConv() == CallingConv::AMDGPU_PS ||
         mayRunInactiveLanes(MF) ||
         any_of(MF, [&](const MachineBasicBlock &MBB) {
           return any_of(MBB, AsksForQuads);
         });
}

namespace {
class SpacerPass : public LateRulePass {
public:
  explicit SpacerPass(char &ID) : LateRulePass(ID, DebugRunRule) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addUsedIfAvailable<SlotIndexesWrapperPass>();
    AU.setPreservesAll();
    LateRulePass::getAnalysisUsage(AU);
  }

protected:
  SlotIndexes *findSlots() {
    auto *Slots = getAnalysisIfAvailable<SlotIndexesWrapperPass>();
    return Slots ? &Slots->getSI() : nullptr;
  }
};

struct AddSpacers : SpacerPass {
  static inline char ID = 0;
  AddSpacers() : SpacerPass(ID) {}

  void repair(MachineFunction &MF) override {
    if (!MF.getFunction().getSubprogram() || !mayChangeMode(MF))
      return;
    const TargetInstrInfo &TII = *MF.getSubtarget().getInstrInfo();
    for (MachineBasicBlock &MBB : MF)
      for (MachineInstr &MI :
           make_range(MBB.begin(), MBB.getFirstTerminator())) {
        auto Next = std::next(MachineBasicBlock::iterator(MI));
        if (!MI.isDebugInstr() || (Next != MBB.end() && !Next->isDebugInstr()))
          continue;
        MachineInstr *Spacer =
            BuildMI(MBB, Next, DebugLoc(), TII.get(TargetOpcode::KILL));
        if (SlotIndexes *Slots = findSlots())
          Slots->insertMachineInstrInMaps(*Spacer);
        report(MI);
      }
  }
};

struct RemoveSpacers : SpacerPass {
  static inline char ID = 0;
  RemoveSpacers() : SpacerPass(ID) {}

  void repair(MachineFunction &MF) override {
    if (!MF.getFunction().getSubprogram())
      return;
    for (MachineBasicBlock &MBB : MF)
      for (MachineInstr &MI : make_early_inc_range(MBB))
        if (MI.isKill() && !MI.getNumOperands()) {
          report(MI);
          if (SlotIndexes *Slots = findSlots())
            Slots->removeMachineInstrFromMaps(MI);
          MI.eraseFromParent();
        }
  }
};
} // namespace

static const RegisterPass<AddSpacers>
    RegisterAddSpacers("burnish-debug-run-repair", "Burnish debug run repair");
static const RegisterPass<RemoveSpacers>
    RegisterRemoveSpacers("burnish-debug-run-cleanup",
                          "Burnish debug run cleanup");
