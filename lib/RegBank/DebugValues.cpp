// Stock regbankselect has no mapping for a DBG_VALUE of a virtual register, so
// nearly every function compiled with -g would fall back. While it runs, each
// such operand is a placeholder: a target index that holds the register's
// number. Nothing else puts a target index in a debug value on AMDGPU.

#include "Core/GlobalISelPass.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/Pass.h"

using namespace burnish;

static bool hide(MachineOperand &Operand) {
  if (!Operand.isReg() || !Operand.getReg())
    return false;
  // An unread argument is salvaged to its input register, which nothing keeps.
  if (Operand.getReg().isPhysical())
    Operand.setReg(Register());
  else
    Operand.ChangeToTargetIndex(0, Operand.getReg().virtRegIndex());
  return true;
}

static bool restore(MachineOperand &Operand) {
  if (!Operand.isTargetIndex())
    return false;
  Operand.ChangeToRegister(Register::index2VirtReg(Operand.getOffset()),
                           /*isDef=*/false);
  return true;
}

/// A register that was folded away has no class, which later passes expect.
static bool forgetIfGone(MachineOperand &Operand) {
  const MachineRegisterInfo &MRI = Operand.getParent()->getMF()->getRegInfo();
  if (!Operand.isReg() || !Operand.getReg().isVirtual() ||
      !MRI.def_empty(Operand.getReg()))
    return false;
  Operand.setReg(Register());
  return true;
}

namespace {
template <bool Change(MachineOperand &)>
class DebugOperandPass : public GlobalISelPass {
public:
  static inline char ID = 0;
  DebugOperandPass() : GlobalISelPass(ID) {}

private:
  bool run(MachineFunction &MF) override {
    bool Changed = false;
    for (MachineBasicBlock &MBB : MF)
      for (MachineInstr &MI : MBB)
        if (MI.isDebugValue())
          for (MachineOperand &Operand : MI.debug_operands())
            Changed |= Change(Operand);
    return Changed;
  }
};

using HideDebugValues = DebugOperandPass<hide>;
using RestoreDebugValues = DebugOperandPass<restore>;
using PruneDebugValues = DebugOperandPass<forgetIfGone>;
} // namespace

static const RegisterPass<HideDebugValues> Hiding("burnish-hide-debug-values",
                                                  "Burnish debug value hiding");
static const RegisterPass<RestoreDebugValues>
    Restoring("burnish-restore-debug-values", "Burnish debug value restoring");
static const RegisterPass<PruneDebugValues>
    Pruning("burnish-prune-debug-values", "Burnish debug value pruning");
