#include "Analysis/DivergentControl.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace burnish;

bool burnish::isLoopExitCopy(const MachineInstr &MI) {
  return MI.isCopy() && MI.getNumOperands() == 3 &&
         MI.getOperand(0).getReg().isVirtual();
}

static bool isDivergentIf(const MachineInstr &MI) {
  return MI.getOpcode() == AMDGPU::SI_IF || MI.getOpcode() == AMDGPU::SI_ELSE;
}

bool burnish::endsInDivergentIf(const MachineBasicBlock *MBB) {
  return any_of(MBB->terminators(), isDivergentIf);
}

static bool definesControlMask(const MachineInstr &MI) {
  if (const auto *Call = dyn_cast<GIntrinsic>(&MI))
    return Call->is(Intrinsic::amdgcn_if_break);
  return isDivergentIf(MI);
}

DenseSet<Register> burnish::findControlMasks(const MachineFunction &MF) {
  SmallVector<Register> Pending;
  for (const MachineBasicBlock &MBB : MF)
    for (const MachineInstr &MI : MBB)
      if (definesControlMask(MI))
        Pending.push_back(MI.getOperand(0).getReg());
  DenseSet<Register> Masks;
  while (!Pending.empty()) {
    Register Mask = Pending.pop_back_val();
    if (!Mask.isVirtual() || !Masks.insert(Mask).second)
      continue;
    for (const MachineInstr &User :
         MF.getRegInfo().use_nodbg_instructions(Mask))
      if (User.isPHI() || User.isCopy())
        Pending.push_back(User.getOperand(0).getReg());
  }
  return Masks;
}
