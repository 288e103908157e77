// An else arm begins by saving the lanes of the other arm, and masks them with
// EXEC in case that has changed. si-optimize-exec-masking-pre-ra drops this
// step if the live range of EXEC shows no write in between, but si-wqm does not
// enter its writes there. The join then turns the helper lanes on again. This
// pass runs between the two, and has the range computed anew.

#include "Core/LateRulePass.h"
#include "Hardware/AMDGPU.h"
#include "llvm/CodeGen/LiveIntervals.h"

using namespace burnish;

/// The write of EXEC between the two halves of an else in \p MBB.
static MachineInstr *findWriteWithinElse(MachineBasicBlock &MBB) {
  auto Switch = MBB.getFirstTerminator();
  if (Switch == MBB.end() ||
      !is_contained({AMDGPU::S_XOR_B32_term, AMDGPU::S_XOR_B64_term},
                    Switch->getOpcode()))
    return nullptr;
  const auto *TRI = MBB.getParent()->getSubtarget().getRegisterInfo();
  bool IsSaved = false;
  for (MachineInstr &MI : make_range(MBB.begin(), Switch)) {
    if (IsSaved && MI.modifiesRegister(AMDGPU::EXEC, TRI))
      return &MI;
    IsSaved |= is_contained(
        {AMDGPU::S_OR_SAVEEXEC_B32, AMDGPU::S_OR_SAVEEXEC_B64}, MI.getOpcode());
  }
  return nullptr;
}

namespace {
class ElseRepair : public LateRulePass {
public:
  static inline char ID = 0;
  ElseRepair() : LateRulePass(ID, "changed_else_mask_to_recomputed") {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addUsedIfAvailable<LiveIntervalsWrapperPass>();
    AU.setPreservesAll();
    LateRulePass::getAnalysisUsage(AU);
  }

private:
  void repair(MachineFunction &MF) override {
    auto *Intervals = getAnalysisIfAvailable<LiveIntervalsWrapperPass>();
    if (!Intervals)
      return;
    for (MachineBasicBlock &MBB : MF)
      if (MachineInstr *Write = findWriteWithinElse(MBB)) {
        Intervals->getLIS().removeAllRegUnitsForPhysReg(AMDGPU::EXEC);
        report(*Write);
      }
  }
};
} // namespace

static const RegisterPass<ElseRepair> RegisterElseRepair("burnish-else-repair",
                                                         "Burnish else repair");
