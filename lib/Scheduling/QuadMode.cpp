// The pass of td/Scheduling/QuadMode.td. It runs before the last scheduler,
// which cannot move anything past a change of EXEC.

#include "Core/LateRulePass.h"
#include "Hardware/Banks.h"

using namespace burnish;

static bool ignoresHelperLanes(const MachineInstr &MI,
                               const TargetRegisterInfo *TRI) {
  StringRef Name = opcodeName(MI);
  if (Name == "LDS_PARAM_LOAD" || Name == "DS_PARAM_LOAD")
    return true;
  return (Name.starts_with("S_") || MI.isMetaInstruction() || MI.isCopy()) &&
         !MI.isCall() && !MI.hasUnmodeledSideEffects() &&
         !MI.modifiesRegister(AMDGPU::EXEC, TRI) &&
         !MI.readsRegister(AMDGPU::EXEC, TRI) &&
         // A copy to a VGPR does not name EXEC yet.
         (!MI.isCopy() || isScalar(*MI.getMF(), MI.getOperand(0).getReg()));
}

/// The end of the mode that \p Enter begins, if nothing in between needs it.
static MachineInstr *findNeedlessExit(MachineInstr &Enter) {
  const TargetRegisterInfo *TRI =
      Enter.getMF()->getSubtarget().getRegisterInfo();
  Register Saved = Enter.getOperand(0).getReg();
  for (MachineInstr &MI :
       instructionsWithoutDebug(std::next(MachineBasicBlock::iterator(Enter)),
                                Enter.getParent()->end())) {
    if (MI.getOpcode() == AMDGPU::EXIT_STRICT_WQM)
      return MI.getOperand(1).getReg() == Saved ? &MI : nullptr;
    if (!ignoresHelperLanes(MI, TRI) || MI.readsRegister(Saved, TRI) ||
        MI.modifiesRegister(Saved, TRI))
      break;
  }
  return nullptr;
}

namespace {
class QuadMode : public LateRulePass {
public:
  static inline char ID = 0;
  QuadMode() : LateRulePass(ID, "quad_mode_parameters_to_parameters") {}

private:
  void repair(MachineFunction &MF) override {
    SmallVector<MachineInstr *> Needless;
    for (MachineBasicBlock &MBB : MF)
      for (MachineInstr &MI : MBB)
        if (MI.getOpcode() == AMDGPU::ENTER_STRICT_WQM)
          if (MachineInstr *Exit = findNeedlessExit(MI)) {
            report(MI);
            Needless.append({&MI, Exit});
          }
    for (MachineInstr *MI : Needless)
      MI->eraseFromParent();
  }
};
} // namespace

static const RegisterPass<QuadMode> RegisterQuadMode("burnish-quad-mode",
                                                     "Burnish quad mode");
