// The prologue saves each register that whole-wave code writes with a 32-bit
// store, even if the register has 16 bits. This pass runs after si-wqm has
// marked that code, and gives each such value a whole register.

#include "Analysis/WholeWave.h"
#include "Core/LateRulePass.h"
#include "Hardware/AMDGPU.h"
#include "llvm/CodeGen/LiveIntervals.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

using namespace burnish;

namespace {
class HalfSaveRepair : public LateRulePass {
public:
  static inline char ID = 0;
  HalfSaveRepair() : LateRulePass(ID, "whole_wave_half_to_word") {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addUsedIfAvailable<LiveIntervalsWrapperPass>();
    AU.setPreservesAll();
    LateRulePass::getAnalysisUsage(AU);
  }

private:
  void repair(MachineFunction &MF) override;
  void widenIfHalf(Register Reg, MachineInstr &Def);
};
} // namespace

void HalfSaveRepair::widenIfHalf(Register Reg, MachineInstr &Def) {
  MachineRegisterInfo &MRI = Def.getMF()->getRegInfo();
  if (!Reg.isVirtual())
    return;
  unsigned Class = MRI.getRegClass(Reg)->getID();
  bool IsLow = Class == AMDGPU::VGPR_16_Lo128RegClassID;
  if (!IsLow && Class != AMDGPU::VGPR_16RegClassID)
    return;
  MRI.setRegClass(Reg, MRI.getTargetRegisterInfo()->getRegClass(
                           IsLow ? AMDGPU::VGPR_32_Lo128RegClassID
                                 : AMDGPU::VGPR_32RegClassID));
  for (MachineOperand &Operand : MRI.reg_operands(Reg)) {
    Operand.setSubReg(AMDGPU::lo16);
    if (Operand.isDef())
      Operand.setIsUndef();
  }
  if (auto *Pass = getAnalysisIfAvailable<LiveIntervalsWrapperPass>()) {
    Pass->getLIS().removeInterval(Reg);
    Pass->getLIS().createAndComputeVirtRegInterval(Reg);
  }
  report(Def);
}

void HalfSaveRepair::repair(MachineFunction &MF) {
  for (MachineBasicBlock &MBB : MF) {
    bool IsWholeWave = false;
    for (MachineInstr &MI : MBB)
      if (entersStrictMode(MI) || exitsStrictMode(MI))
        IsWholeWave = entersStrictMode(MI);
      else if (IsWholeWave)
        for (const MachineOperand &Result : MI.all_defs())
          widenIfHalf(Result.getReg(), MI);
  }
}

static const RegisterPass<HalfSaveRepair>
    RegisterHalfSaveRepair("burnish-half-save-repair",
                           "Burnish half save repair");
