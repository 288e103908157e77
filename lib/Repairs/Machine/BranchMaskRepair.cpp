// si-pre-emit-peephole deletes the and of a compare's VCC with EXEC before a
// branch, even if something reads its SCC. machine-cse brings that about when a
// condition is also wanted as a number. This pass runs before it, and puts a
// definition of VCC that gives no code between the two.

#include "Core/LateRulePass.h"
#include "Hardware/LaneMasks.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"

using namespace burnish;

namespace {
class BranchMaskRepair : public LateRulePass {
public:
  static inline char ID = 0;
  BranchMaskRepair() : LateRulePass(ID, "tested_branch_mask_to_pinned") {}

private:
  void repair(MachineFunction &MF) override;
};
} // namespace

void BranchMaskRepair::repair(MachineFunction &MF) {
  const TargetSubtargetInfo &ST = MF.getSubtarget();
  unsigned And = LaneMasks::of(ST).And;
  Register Mask = waveSize(ST) == 32 ? AMDGPU::VCC_LO : AMDGPU::VCC;
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB)
      if (MI.getOpcode() == And && MI.getOperand(0).getReg() == Mask &&
          MI.readsRegister(Mask, /*TRI=*/nullptr) &&
          MI.readsRegister(AMDGPU::EXEC, ST.getRegisterInfo()) &&
          !MI.registerDefIsDead(AMDGPU::SCC, /*TRI=*/nullptr)) {
        BuildMI(MBB, MI, MI.getDebugLoc(),
                ST.getInstrInfo()->get(TargetOpcode::KILL), Mask)
            .addReg(Mask);
        report(MI);
      }
}

static const RegisterPass<BranchMaskRepair>
    RegisterBranchMaskRepair("burnish-branch-mask-repair",
                             "Burnish branch mask repair");
