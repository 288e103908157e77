#include "Analysis/WholeWave.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace burnish;

static bool isDualSourceTarget(const MachineOperand &Target) {
  return Target.getImm() == 21 || Target.getImm() == 22;
}

static bool asksForInactiveLanes(const MachineInstr &MI) {
  using namespace Intrinsic;
  if (const auto *Call = dyn_cast<GIntrinsic>(&MI)) {
    if (Call->is(amdgcn_exp) || Call->is(amdgcn_exp_row))
      return isDualSourceTarget(MI.getOperand(1));
    return is_contained({amdgcn_wwm, amdgcn_strict_wwm, amdgcn_strict_wqm,
                         amdgcn_set_inactive, amdgcn_set_inactive_chain_arg},
                        Call->getIntrinsicID());
  }
  switch (MI.getOpcode()) {
  case AMDGPU::EXP:
  case AMDGPU::EXP_DONE:
  case AMDGPU::EXP_ROW:
  case AMDGPU::EXP_ROW_DONE:
    return isDualSourceTarget(MI.getOperand(0));
  case AMDGPU::STRICT_WWM:
  case AMDGPU::STRICT_WQM:
  case AMDGPU::V_SET_INACTIVE_B32:
    return true;
  default:
    return false;
  }
}

bool burnish::mayRunInactiveLanes(const MachineFunction &MF) {
  return any_of(MF, [](const MachineBasicBlock &MBB) {
    return any_of(MBB, asksForInactiveLanes);
  });
}

SetVector<Register> burnish::findStrictInputs(const MachineFunction &MF,
                                              bool OnlyWholeWave) {
  SetVector<Register> Inputs;
  auto AddInputs = [&](const MachineInstr &MI) {
    bool SkipsActive =
        OnlyWholeWave && MI.getOpcode() == AMDGPU::V_SET_INACTIVE_B32;
    for (const MachineOperand &Use : MI.all_uses())
      if (Use.getReg().isVirtual() && !Use.isUndef() &&
          !(SkipsActive && Use.getOperandNo() == 2))
        Inputs.insert(Use.getReg());
  };
  for (const MachineBasicBlock &MBB : MF)
    for (const MachineInstr &MI : MBB)
      if (is_contained({AMDGPU::STRICT_WWM, AMDGPU::STRICT_WQM},
                       MI.getOpcode()))
        AddInputs(MI);
  for (unsigned Next = 0; Next < Inputs.size(); ++Next)
    for (const MachineInstr &Def :
         MF.getRegInfo().def_instructions(Inputs[Next]))
      AddInputs(Def);
  return Inputs;
}
