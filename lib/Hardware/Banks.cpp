#include "Hardware/Banks.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

using namespace burnish;

const RegisterBank &burnish::bank(const MachineFunction &MF, unsigned BankID) {
  return MF.getSubtarget().getRegBankInfo()->getRegBank(BankID);
}

bool burnish::isInBank(const MachineFunction &MF, Register Reg,
                       unsigned BankID) {
  if (Reg.isVirtual())
    if (const RegisterBank *Bank = MF.getRegInfo().getRegBankOrNull(Reg))
      return Bank->getID() == BankID;
  const TargetSubtargetInfo &ST = MF.getSubtarget();
  const RegisterBank *Bank = ST.getRegBankInfo()->getRegBank(
      Reg, MF.getRegInfo(), *ST.getRegisterInfo());
  return Bank && Bank->getID() == BankID;
}

bool burnish::isReadable(LLT Ty) {
  return Ty.isValid() && !Ty.isPointerVector() &&
         (Ty == S16 || Ty.getSizeInBits() % 32 == 0);
}
