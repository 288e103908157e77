// The register allocators put a block's reloads and copies after the writes of
// EXEC that begin it, as those usually turn lanes on. One that turns the helper
// lanes off leaves them without their values, and one that enters a strict mode
// has them overwrite lanes that are not theirs. This pass runs after si-wqm,
// and ends the block's prologue before such a write. Where the helper lanes are
// off already, it turns all lanes on for the reloads.

#include "Analysis/WholeWave.h"
#include "Core/GlobalISelPass.h"
#include "Core/RuleControl.h"
#include "Hardware/LaneMasks.h"
#include "llvm/CodeGen/LiveIntervals.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/Target/TargetMachine.h"

using namespace burnish;

static bool turnsHelpersOn(const MachineInstr &MI) {
  return is_contained({AMDGPU::S_WQM_B32, AMDGPU::S_WQM_B64}, MI.getOpcode()) &&
         isExec(MI.getOperand(0));
}

/// Past the first block, si-wqm does that with a copy of the mask that it
/// saved.
static bool mayRestoreHelpers(const MachineInstr &MI) {
  return turnsHelpersOn(MI) || (MI.isCopy() && isExec(MI.getOperand(0)));
}

static bool narrowsMask(const MachineInstr &MI) {
  return is_contained({AMDGPU::S_AND_SAVEEXEC_B32, AMDGPU::S_AND_SAVEEXEC_B64,
                       AMDGPU::S_AND_B32, AMDGPU::S_AND_B64},
                      MI.getOpcode());
}

namespace {
class ReloadRepair : public GlobalISelPass {
public:
  static inline char ID = 0;
  ReloadRepair() : GlobalISelPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addUsedIfAvailable<LiveIntervalsWrapperPass>();
    AU.setPreservesAll();
    GlobalISelPass::getAnalysisUsage(AU);
  }

private:
  bool run(MachineFunction &MF) override;
  MachineInstrBuilder buildBefore(MachineInstr &Place, unsigned Opcode);
  void reloadInAllLanes(MachineInstr &Place);

  LiveIntervals *Intervals = nullptr;
};
} // namespace

MachineInstrBuilder ReloadRepair::buildBefore(MachineInstr &Place,
                                              unsigned Opcode) {
  const TargetInstrInfo &TII = *Place.getMF()->getSubtarget().getInstrInfo();
  auto New =
      BuildMI(*Place.getParent(), Place, Place.getDebugLoc(), TII.get(Opcode));
  if (Intervals)
    Intervals->InsertMachineInstrInMaps(*New);
  return New;
}

/// Between blocks the fast allocator keeps no value in a register, so there is
/// nothing to overwrite in the other lanes.
void ReloadRepair::reloadInAllLanes(MachineInstr &Place) {
  MachineFunction &MF = *Place.getMF();
  const TargetSubtargetInfo &ST = MF.getSubtarget();
  LaneMasks Masks = LaneMasks::of(ST);
  bool IsWave32 = waveSize(ST) == 32;
  Register Saved =
      MF.getRegInfo().createVirtualRegister(ST.getRegisterInfo()->getRegClass(
          IsWave32 ? AMDGPU::SReg_32_XM0_XEXECRegClassID
                   : AMDGPU::SReg_64_XEXECRegClassID));
  buildBefore(Place,
              IsWave32 ? AMDGPU::S_OR_SAVEEXEC_B32 : AMDGPU::S_OR_SAVEEXEC_B64)
      .addDef(Saved)
      .addImm(-1);
  buildBefore(Place, AMDGPU::WAVE_BARRIER);
  buildBefore(Place, Masks.Move).addDef(Masks.Exec).addReg(Saved);
  if (Intervals) {
    Intervals->createAndComputeVirtRegInterval(Saved);
    Intervals->removeAllRegUnitsForPhysReg(AMDGPU::EXEC);
    Intervals->removeAllRegUnitsForPhysReg(AMDGPU::SCC);
  }
}

bool ReloadRepair::run(MachineFunction &MF) {
  if (!MF.getProperties().hasSelected())
    return false;
  bool HasHelpers =
      any_of(MF, [](auto &MBB) { return any_of(MBB, turnsHelpersOn); });
  auto *Analysis = getAnalysisIfAvailable<LiveIntervalsWrapperPass>();
  Intervals = Analysis ? &Analysis->getLIS() : nullptr;
  // In a function that is called, the other lanes belong to the caller.
  bool MayUseAllLanes = MF.getTarget().getOptLevel() == CodeGenOptLevel::None &&
                        !isCallableCC(MF.getFunction().getCallingConv());
  RuleControl Rules(MF);
  bool Changed = false;
  for (MachineBasicBlock &MBB : MF) {
    auto Body = MBB.SkipPHIsLabelsAndDebug(MBB.begin());
    if (auto Enter = std::find_if(MBB.begin(), Body, entersStrictMode);
        Enter != Body && !MayUseAllLanes && !MBB.isEntryBlock() &&
        Rules.fires("leading_strict_mode_to_after_reloads", *Enter)) {
      Body = buildBefore(*Enter, AMDGPU::WAVE_BARRIER).getInstr();
      Changed = true;
    }
    if (!HasHelpers)
      continue;
    auto Write = std::find_if(MBB.begin(), Body, narrowsMask);
    if (Write != Body) {
      if (!Rules.fires("leading_exact_mode_to_after_reloads", *Write))
        continue;
      // It gives no code.
      buildBefore(*Write, AMDGPU::WAVE_BARRIER);
      Changed = true;
    } else if (MayUseAllLanes && !MBB.isEntryBlock() &&
               !MBB.isLiveIn(AMDGPU::SCC) &&
               std::any_of(Body, MBB.end(), mayRestoreHelpers) &&
               Rules.fires("exact_reloads_to_whole_wave", *Body)) {
      reloadInAllLanes(*Body);
      Changed = true;
    }
  }
  return Changed;
}

static const RegisterPass<ReloadRepair>
    RegisterReloadRepair("burnish-reload-repair", "Burnish reload repair");
