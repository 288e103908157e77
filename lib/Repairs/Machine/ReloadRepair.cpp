// The register allocators put a block's reloads and copies after the writes of
// EXEC that begin it, as those usually turn lanes on. One that turns the helper
// lanes off leaves them without their values. This pass runs after si-wqm, and
// ends the block's prologue before such a write.

#include "Core/LateRulePass.h"
#include "Hardware/AMDGPU.h"
#include "llvm/CodeGen/LiveIntervals.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"

using namespace burnish;

static bool turnsHelpersOn(const MachineInstr &MI) {
  return is_contained({AMDGPU::S_WQM_B32, AMDGPU::S_WQM_B64}, MI.getOpcode());
}

static bool narrowsMask(const MachineInstr &MI) {
  return is_contained({AMDGPU::S_AND_SAVEEXEC_B32, AMDGPU::S_AND_SAVEEXEC_B64,
                       AMDGPU::S_AND_B32, AMDGPU::S_AND_B64},
                      MI.getOpcode());
}

namespace {
class ReloadRepair : public LateRulePass {
public:
  static inline char ID = 0;
  ReloadRepair() : LateRulePass(ID, "leading_exact_mode_to_after_reloads") {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addUsedIfAvailable<LiveIntervalsWrapperPass>();
    AU.setPreservesAll();
    LateRulePass::getAnalysisUsage(AU);
  }

private:
  void repair(MachineFunction &MF) override {
    if (none_of(MF, [](auto &MBB) { return any_of(MBB, turnsHelpersOn); }))
      return;
    auto *Intervals = getAnalysisIfAvailable<LiveIntervalsWrapperPass>();
    for (MachineBasicBlock &MBB : MF) {
      auto Prologue =
          make_range(MBB.begin(), MBB.SkipPHIsLabelsAndDebug(MBB.begin()));
      auto Write = find_if(Prologue, narrowsMask);
      if (Write == Prologue.end())
        continue;
      // It gives no code.
      MachineInstr &End =
          *BuildMI(MBB, Write, Write->getDebugLoc(),
                   MF.getSubtarget().getInstrInfo()->get(AMDGPU::WAVE_BARRIER));
      if (Intervals)
        Intervals->getLIS().InsertMachineInstrInMaps(End);
      report(*Write);
    }
  }
};
} // namespace

static const RegisterPass<ReloadRepair>
    RegisterReloadRepair("burnish-reload-repair", "Burnish reload repair");
