// Gives a bank to each register that a rule creates after bank selection, so
// that apply patterns and builders can be written as they are before it.
//
// A result is scalar when all its inputs are and the scalar unit has the
// operation. Otherwise it is a vector, and its scalar inputs are copied, as
// stock does, so that no instruction overloads the constant bus. A compare
// or a carry gives a lane mask. A rule that creates any other boolean, or a
// memory access, sets those banks itself.

#ifndef BURNISH_CORE_BANKASSIGNER_H
#define BURNISH_CORE_BANKASSIGNER_H

#include "Hardware/AMDGPU.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/CodeGen/GlobalISel/GISelChangeObserver.h"
#include "llvm/CodeGen/GlobalISel/MachineIRBuilder.h"
#include "llvm/CodeGen/RegisterBankInfo.h"

namespace burnish {

class BankAssigner : public GISelChangeObserver {
public:
  BankAssigner(MachineFunction &MF, GISelChangeObserver &Observer)
      : MF(MF), MRI(MF.getRegInfo()), RBI(*MF.getSubtarget().getRegBankInfo()),
        Observer(Observer) {}

  bool isIn(Register Reg, unsigned BankID) const;

  /// Handles the instructions created since the last call.
  void assignPending();

  /// \p Reg, or a copy of it in VGPRs if it is in SGPRs or AGPRs.
  Register copyToVGPR(MachineIRBuilder &B, Register Reg) const;

  void createdInstr(MachineInstr &MI) override { Pending.insert(&MI); }
  void erasingInstr(MachineInstr &MI) override { Pending.remove(&MI); }
  void changingInstr(MachineInstr &) override {}
  void changedInstr(MachineInstr &) override {}

private:
  void assign(MachineInstr &MI);
  void copyInputsToVGPRs(MachineInstr &MI);

  const MachineFunction &MF;
  MachineRegisterInfo &MRI;
  const RegisterBankInfo &RBI;
  GISelChangeObserver &Observer;
  SmallSetVector<MachineInstr *, 8> Pending;
};

} // namespace burnish

#endif
