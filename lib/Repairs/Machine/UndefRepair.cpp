// detect-dead-lanes marks an input that nothing reads as undef, and leaves its
// register in place. si-opt-vgpr-liverange takes that for a use, and keeps the
// register alive where it is not. This pass runs between the two.

#include "Core/GlobalISelPass.h"
#include "Core/RuleControl.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/TargetInstrInfo.h"

using namespace burnish;

/// Whether \p Use is an unread input that names a value from another block.
static bool namesDistantValue(const MachineOperand &Use,
                              const MachineRegisterInfo &MRI) {
  if (!Use.isUndef() || !Use.getReg().isVirtual())
    return false;
  const MachineInstr *Def = MRI.getUniqueVRegDef(Use.getReg());
  return Def && !Def->isImplicitDef() &&
         Def->getParent() != Use.getParent()->getParent();
}

namespace {
class UndefRepair : public GlobalISelPass {
public:
  static inline char ID = 0;
  UndefRepair() : GlobalISelPass(ID) {}

private:
  bool run(MachineFunction &MF) override;
};
} // namespace

bool UndefRepair::run(MachineFunction &MF) {
  constexpr StringLiteral Rule = "unread_input_to_undefined";
  RuleControl Rules(MF);
  // SelectionDAG's code passes this way too.
  if (!MF.getProperties().hasSelected() || !Rules.isEnabled(Rule))
    return false;
  MachineRegisterInfo &MRI = MF.getRegInfo();
  const TargetInstrInfo &TII = *MF.getSubtarget().getInstrInfo();
  bool Changed = false;
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB) {
      if (!MI.isRegSequence() && !MI.isInsertSubreg() && !MI.isCopy())
        continue;
      for (MachineOperand &Use : MI.all_uses()) {
        if (!namesDistantValue(Use, MRI))
          continue;
        Use.setReg(MRI.cloneVirtualRegister(Use.getReg()));
        BuildMI(MBB, MI, MI.getDebugLoc(), TII.get(TargetOpcode::IMPLICIT_DEF),
                Use.getReg());
        Rules.report(Rule, MI.getDebugLoc(), MBB);
        Changed = true;
      }
    }
  return Changed;
}

static const RegisterPass<UndefRepair>
    RegisterUndefRepair("burnish-undef-repair", "Burnish undef repair");
