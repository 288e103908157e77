// With XNACK, a scalar load that crosses a page may be repeated after part of
// it has arrived, so it must not overwrite its address. When si-load-store-opt
// merges two, it judges that by the earlier load's alignment and not by the
// lower one's. This pass runs straight after it.

#include "Core/LateRulePass.h"

using namespace burnish;

static bool mayCrossPage(const MachineInstr &MI) {
  if (!opcodeName(MI).starts_with("S_LOAD_DWORDX"))
    return false;
  const MachineRegisterInfo &MRI = MI.getMF()->getRegInfo();
  uint64_t Bits = MRI.getTargetRegisterInfo()->getRegSizeInBits(
      MI.getOperand(0).getReg(), MRI);
  return !MI.hasOneMemOperand() ||
         MI.memoperands().front()->getAlign().value() * 8 < Bits;
}

namespace {
class ReplayRepair : public LateRulePass {
public:
  static inline char ID = 0;
  ReplayRepair() : LateRulePass(ID, "replayed_load_to_early_clobber") {}

private:
  void repair(MachineFunction &MF) override;
};
} // namespace

void ReplayRepair::repair(MachineFunction &MF) {
  const TargetSubtargetInfo &ST = MF.getSubtarget();
  // Code must allow for XNACK unless that is turned off by name.
  if (!ST.hasFeature(AMDGPU::FeatureXnackSupport) ||
      (!ST.hasFeature(AMDGPU::FeatureXnack) &&
       ST.getFeatureString().contains("-xnack")))
    return;
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB)
      if (mayCrossPage(MI) && !MI.getOperand(0).isEarlyClobber()) {
        MI.getOperand(0).setIsEarlyClobber();
        report(MI);
      }
}

static const RegisterPass<ReplayRepair>
    RegisterReplayRepair("burnish-replay-repair", "Burnish replay repair");
