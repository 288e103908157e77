// The allocator of ordinary VGPRs knows nothing of strict modes, and a reload
// or a copy that it puts inside one overwrites lanes that are not the value's.
// This pass runs after it, and leaves the mode for each.

#include "Analysis/WholeWave.h"
#include "Core/LateRulePass.h"
#include "Hardware/LaneMasks.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"

using namespace burnish;

/// The registers of strict values are reserved by now, and those that a call
/// names are not renamable.
static bool placesOrdinaryValue(const MachineInstr &MI) {
  StringRef Name = opcodeName(MI);
  if (!(MI.isCopy() && MI.getOperand(0).isRenamable()) &&
      !(Name.starts_with("SI_SPILL_") && Name.ends_with("_RESTORE")))
    return false;
  const MachineRegisterInfo &MRI = MI.getMF()->getRegInfo();
  const TargetRegisterInfo &TRI = *MRI.getTargetRegisterInfo();
  Register Reg = MI.getOperand(0).getReg();
  return Reg.isPhysical() && !MRI.isReserved(Reg) &&
         StringRef(TRI.getName(Reg)).starts_with("VGPR");
}

/// False if the way back would overwrite SCC while that is needed.
static bool leaveModeFor(MachineInstr &MI, MachineInstr &Enter) {
  using namespace AMDGPU;
  MachineBasicBlock &MBB = *MI.getParent();
  const TargetSubtargetInfo &ST = MBB.getParent()->getSubtarget();
  bool IsWholeWave = Enter.getOpcode() == ENTER_STRICT_WWM;
  if (!IsWholeWave && MBB.computeRegisterLiveness(ST.getRegisterInfo(), SCC, MI,
                                                  MBB.size()) != MBB.LQR_Dead)
    return false;
  LaneMasks Masks = LaneMasks::of(ST);
  auto WriteMask = [&](MachineBasicBlock::iterator Place, unsigned Opcode) {
    return BuildMI(MBB, Place, MI.getDebugLoc(), ST.getInstrInfo()->get(Opcode),
                   Masks.Exec);
  };
  Register Saved = Enter.getOperand(0).getReg();
  for (MachineInstr &Earlier :
       make_range(Enter.getIterator(), MI.getIterator()))
    Earlier.clearRegisterKills(Saved, ST.getRegisterInfo());
  WriteMask(MI, Masks.Move).addUse(Saved);
  MachineBasicBlock::iterator After = std::next(MI.getIterator());
  if (IsWholeWave)
    WriteMask(After, Masks.Move).addImm(-1);
  else
    WriteMask(After, waveSize(ST) == 32 ? S_WQM_B32 : S_WQM_B64)
        .addUse(Masks.Exec);
  return true;
}

namespace {
class StrictReloadRepair : public LateRulePass {
public:
  static inline char ID = 0;
  StrictReloadRepair() : LateRulePass(ID, "strict_reload_to_active_lanes") {}

private:
  void repair(MachineFunction &MF) override {
    const TargetRegisterInfo *TRI = MF.getSubtarget().getRegisterInfo();
    for (MachineBasicBlock &MBB : MF) {
      // Set while EXEC and the saved mask are as it left them.
      MachineInstr *Enter = nullptr;
      for (MachineInstr &MI : make_early_inc_range(MBB)) {
        if (entersStrictMode(MI))
          Enter = &MI;
        else if (!Enter)
          continue;
        else if (MI.modifiesRegister(AMDGPU::EXEC, TRI) ||
                 MI.modifiesRegister(Enter->getOperand(0).getReg(), TRI))
          Enter = nullptr;
        else if (placesOrdinaryValue(MI) && leaveModeFor(MI, *Enter))
          report(MI);
      }
    }
  }
};
} // namespace

static const RegisterPass<StrictReloadRepair>
    RegisterStrictReloadRepair("burnish-strict-reload-repair",
                               "Burnish strict reload repair");
