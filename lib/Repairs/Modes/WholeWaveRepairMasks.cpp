// EXEC seems to be the same inside and outside whole-wave code until si-wqm has
// run. This pass keeps each read of it on its own side.

#include "Analysis/WholeWave.h"
#include "Core/GlobalISelPass.h"
#include "Core/RuleControl.h"
#include "Hardware/Banks.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/TargetInstrInfo.h"

using namespace burnish;

/// The part of EXEC that the scalar instruction \p MI takes as an input.
static Register findMaskInput(const MachineInstr &MI) {
  using namespace AMDGPU;
  for (const MachineOperand &Use : MI.explicit_uses())
    if (Use.isReg() &&
        is_contained({EXEC, EXEC_LO, EXEC_HI}, Use.getReg().id()))
      return Use.getReg();
  return {};
}

namespace {
class MaskReadRepair : public GlobalISelPass {
public:
  static inline char ID = 0;
  MaskReadRepair() : GlobalISelPass(ID) {}

private:
  bool run(MachineFunction &MF) override;
};
} // namespace

bool MaskReadRepair::run(MachineFunction &MF) {
  if (!MF.getProperties().hasSelected())
    return false;
  SetVector<Register> Inputs = findStrictInputs(MF, /*OnlyWholeWave=*/false);
  if (Inputs.empty())
    return false;
  SetVector<Register> Values = findStrictInputs(MF, /*OnlyWholeWave=*/true);
  RuleControl Rules(MF);
  bool Changed = false;
  for (Register Reg : Inputs) {
    MachineInstr *Def = MF.getRegInfo().getVRegDef(Reg);
    Register Mask = Def && isScalar(MF, Reg) ? findMaskInput(*Def) : Register();
    if (!Mask)
      continue;
    if (Def->isCopy() && Rules.fires("whole_wave_mask_copy_to_move", *Def)) {
      Def->setDesc(MF.getSubtarget().getInstrInfo()->get(
          Mask == AMDGPU::EXEC ? AMDGPU::S_MOV_B64 : AMDGPU::S_MOV_B32));
      Changed = true;
    }
    if (!Def->isCopy() && Values.contains(Reg) &&
        Rules.fires("whole_wave_mask_read_to_unshared", *Def)) {
      MachineInstrBuilder(MF, Def).addReg(Mask, RegState::Implicit);
      Changed = true;
    }
  }
  return Changed;
}

static const RegisterPass<MaskReadRepair>
    RegisterMaskReadRepair("burnish-mask-read-repair",
                           "Burnish mask read repair");
