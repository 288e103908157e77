// si-lower-control-flow shortens two nested s_and or s_or with an input in
// common, and not only its own. It may drop the wrong input, or erase the
// instruction that it is about to visit. This pass runs before it, and puts a
// copy between the two, which the coalescer removes.

#include "Core/LateRulePass.h"
#include "Hardware/AMDGPU.h"
#include "llvm/ADT/SmallSet.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

using namespace burnish;

/// The instruction in the block of \p Input that defines it.
static const MachineInstr *findNearDefinition(const MachineOperand &Input) {
  const MachineInstr &User = *Input.getParent();
  if (!Input.isReg() || !Input.getReg().isVirtual())
    return nullptr;
  const MachineInstr *Def =
      User.getMF()->getRegInfo().getUniqueVRegDef(Input.getReg());
  return Def && Def->getParent() == User.getParent() ? Def : nullptr;
}

static bool isNestedLogic(const MachineOperand &Input) {
  const MachineInstr *Def = findNearDefinition(Input);
  return Def && Def->getOpcode() == Input.getParent()->getOpcode();
}

static bool reachesRegisterTwice(const MachineInstr &Logic) {
  SmallSet<Register, 4> Seen;
  auto Repeats = [&](const MachineOperand &Leaf) {
    return Leaf.isReg() && !Seen.insert(Leaf.getReg()).second;
  };
  return any_of(Logic.explicit_uses(), [&](const MachineOperand &Input) {
    const MachineInstr *Def = findNearDefinition(Input);
    return Def && (Def->isCopy() || isNestedLogic(Input))
               ? any_of(Def->explicit_uses(), Repeats)
               : Repeats(Input);
  });
}

namespace {
class MaskFoldRepair : public LateRulePass {
public:
  static inline char ID = 0;
  MaskFoldRepair() : LateRulePass(ID, "overlapping_logic_to_copied") {}

private:
  void repair(MachineFunction &MF) override;
};
} // namespace

void MaskFoldRepair::repair(MachineFunction &MF) {
  using namespace AMDGPU;
  const TargetInstrInfo &TII = *MF.getSubtarget().getInstrInfo();
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB) {
      if (!is_contained({S_AND_B32, S_AND_B64, S_OR_B32, S_OR_B64},
                        MI.getOpcode()) ||
          !reachesRegisterTwice(MI))
        continue;
      for (MachineOperand &Input : MI.explicit_uses()) {
        if (!isNestedLogic(Input))
          continue;
        Register Own = MF.getRegInfo().cloneVirtualRegister(Input.getReg());
        BuildMI(MBB, MI, MI.getDebugLoc(), TII.get(TargetOpcode::COPY), Own)
            .addReg(Input.getReg());
        Input.setReg(Own);
        report(MI);
      }
    }
}

static const RegisterPass<MaskFoldRepair>
    RegisterMaskFoldRepair("burnish-mask-fold-repair",
                           "Burnish mask fold repair");
