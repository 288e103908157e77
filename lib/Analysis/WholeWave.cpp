#include "Analysis/WholeWave.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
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
