// After bank selection stock still builds some zeros without a bank, as for
// x ^ x. No stage can mend that: the machine verifier would meet them first.

#include "Core/GlobalISelPass.h"
#include "Core/RuleControl.h"
#include "Hardware/Banks.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

static bool isBanklessConstant(const MachineInstr &MI) {
  const MachineRegisterInfo &MRI = MI.getMF()->getRegInfo();
  auto IsConstant = [&](const MachineOperand &MO) {
    return !MO.isReg() ||
           MRI.getVRegDef(MO.getReg())->getOpcode() == G_CONSTANT;
  };
  return is_contained({G_CONSTANT, G_BUILD_VECTOR}, MI.getOpcode()) &&
         !MRI.getRegClassOrRegBank(MI.getOperand(0).getReg()) &&
         all_of(MI.uses(), IsConstant);
}

namespace {
class BanklessRepair : public GlobalISelPass {
public:
  static inline char ID = 0;
  BanklessRepair() : GlobalISelPass(ID) {}

private:
  bool run(MachineFunction &MF) override {
    RuleControl Rules(MF);
    bool Changed = false;
    for (MachineBasicBlock &MBB : MF)
      for (MachineInstr &MI : MBB)
        if (isBanklessConstant(MI) &&
            Rules.fires("bankless_constant_to_sgpr", MI)) {
          MF.getRegInfo().setRegBank(MI.getOperand(0).getReg(),
                                     bank(MF, AMDGPU::SGPRRegBankID));
          Changed = true;
        }
    return Changed;
  }
};
} // namespace

static const RegisterPass<BanklessRepair>
    RegisterBanklessRepair("burnish-bankless-repair",
                           "Burnish bankless constant repair");
