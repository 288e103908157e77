// Keeps the inputs of whole-wave code alive through both arms of a divergent
// branch. They share their registers with other whole-wave values, whose
// instructions write the lanes of the other arm too.

#include "Core/LateRulePass.h"
#include "Hardware/Banks.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/CodeGen/MachineDominators.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

using namespace burnish;

/// Every register that a strict value is computed from.
static SetVector<Register> findStrictInputs(const MachineFunction &MF) {
  SetVector<Register> Inputs;
  auto AddInputs = [&](const MachineInstr &MI) {
    for (const MachineOperand &Use : MI.all_uses())
      if (Use.getReg().isVirtual() && !Use.isUndef())
        Inputs.insert(Use.getReg());
  };
  for (const MachineBasicBlock &MBB : MF)
    for (const MachineInstr &MI : MBB)
      if (is_contained({AMDGPU::STRICT_WWM, AMDGPU::STRICT_WQM},
                       MI.getOpcode()))
        AddInputs(MI);
  for (unsigned Next = 0; Next < Inputs.size(); ++Next)
    if (const MachineInstr *Def = MF.getRegInfo().getVRegDef(Inputs[Next]))
      AddInputs(*Def);
  return Inputs;
}

namespace {
class WholeWaveRepair : public LateRulePass {
public:
  static inline char ID = 0;
  WholeWaveRepair() : LateRulePass(ID, "whole_wave_input_to_live_through") {}

private:
  void repair(MachineFunction &MF) override;
};
} // namespace

void WholeWaveRepair::repair(MachineFunction &MF) {
  SetVector<Register> Inputs = findStrictInputs(MF);
  if (Inputs.empty())
    return;
  const MachineRegisterInfo &MRI = MF.getRegInfo();
  MachineDominatorTree Dominators(MF);
  for (MachineBasicBlock &Flow : MF) {
    auto Else = find_if(Flow.terminators(), [](const MachineInstr &MI) {
      return MI.getOpcode() == AMDGPU::SI_ELSE;
    });
    if (Else == Flow.end())
      continue;
    MachineBasicBlock &Join = *Else->getOperand(2).getMBB();
    auto IsAfterFlow = [&](const MachineInstr &User) {
      return Dominators.dominates(&Flow, User.getParent());
    };
    for (Register Reg : Inputs) {
      const MachineInstr *Def = MRI.getVRegDef(Reg);
      if (Def && !isScalar(MF, Reg) &&
          Dominators.properlyDominates(Def->getParent(), &Flow) &&
          Dominators.dominates(Def->getParent(), &Join) &&
          any_of(MRI.use_nodbg_instructions(Reg), IsAfterFlow)) {
        BuildMI(Join, Join.getFirstTerminator(), DebugLoc(),
                MF.getSubtarget().getInstrInfo()->get(TargetOpcode::FAKE_USE))
            .addReg(Reg);
        MRI.clearKillFlags(Reg);
        report(*Else);
      }
    }
  }
}

static const RegisterPass<WholeWaveRepair>
    RegisterWholeWaveRepair("burnish-whole-wave-repair",
                            "Burnish whole-wave repair");
