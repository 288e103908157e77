#include "Core/BankAssigner.h"
#include "Hardware/Banks.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

static bool hasScalarForm(unsigned Opcode, LLT Ty) {
  switch (Opcode) {
  case COPY:
  case G_CONSTANT:
  case G_FCONSTANT:
  case G_IMPLICIT_DEF:
  case G_FREEZE:
  case G_BITCAST:
  case G_INTTOPTR:
  case G_PTRTOINT:
  case G_TRUNC:
  case G_ANYEXT:
  case G_ZEXT:
  case G_SEXT:
  case G_MERGE_VALUES:
  case G_UNMERGE_VALUES:
  case G_BUILD_VECTOR:
  case G_PTR_ADD:
  case G_AND:
  case G_OR:
  case G_XOR:
  case G_FNEG:
  case G_FABS:
    return true;
  case G_SHL:
  case G_LSHR:
  case G_ASHR:
  case G_SEXT_INREG:
  case G_SELECT:
    return Ty == S32 || Ty == S64;
  case G_ADD:
  case G_SUB:
  case G_MUL:
  case G_SMIN:
  case G_SMAX:
  case G_UMIN:
  case G_UMAX:
    return Ty == S32;
  default:
    return false;
  }
}

/// Whether a result of the vector unit is that of a compare, or a carry.
static bool definesLaneMask(const MachineOperand &Def,
                            const MachineRegisterInfo &MRI) {
  const MachineInstr &MI = *Def.getParent();
  return MRI.getType(Def.getReg()) == S1 &&
         (isa<GAnyCmp>(MI) || (Def.getOperandNo() > 0 && !isa<GUnmerge>(MI)));
}

bool BankAssigner::isIn(Register Reg, unsigned BankID) const {
  return isInBank(MF, Reg, BankID);
}

void BankAssigner::assignPending() {
  // Builders create an instruction after its inputs.
  for (MachineInstr *MI : Pending.takeVector())
    if (MI->getNumDefs() && (MI->isPreISelOpcode() || MI->isCopy()))
      assign(*MI);
  Pending.clear();
}

void BankAssigner::assign(MachineInstr &MI) {
  Register Result = MI.getOperand(0).getReg();
  if (MI.getOpcode() == G_FREEZE && !MRI.getRegClassOrRegBank(Result) &&
      isIn(MI.getOperand(1).getReg(), AMDGPU::VCCRegBankID))
    MRI.setRegBank(Result, RBI.getRegBank(AMDGPU::VCCRegBankID));
  bool Scalar = hasScalarForm(MI.getOpcode(), MRI.getType(Result)) &&
                all_of(MI.all_uses(), [&](const MachineOperand &Use) {
                  return isIn(Use.getReg(), AMDGPU::SGPRRegBankID);
                });
  for (const MachineOperand &Def : MI.defs())
    if (Def.getReg().isVirtual() && !MRI.getRegClassOrRegBank(Def.getReg()))
      MRI.setRegBank(Def.getReg(), RBI.getRegBank(Scalar ? AMDGPU::SGPRRegBankID
                                                  : definesLaneMask(Def, MRI)
                                                      ? AMDGPU::VCCRegBankID
                                                      : AMDGPU::VGPRRegBankID));
  if (!isIn(Result, AMDGPU::SGPRRegBankID) &&
      !isIn(Result, AMDGPU::AGPRRegBankID) && !MI.isCopy() && !MI.isPHI() &&
      !MI.mayLoadOrStore() && !MI.isConvergent())
    copyInputsToVGPRs(MI);
}

Register BankAssigner::copyToVGPR(MachineIRBuilder &B, Register Reg) const {
  if (!isIn(Reg, AMDGPU::SGPRRegBankID) && !isIn(Reg, AMDGPU::AGPRRegBankID))
    return Reg;
  Register Copy = B.buildCopy(MRI.getType(Reg), Reg).getReg(0);
  MRI.setRegBank(Copy, RBI.getRegBank(AMDGPU::VGPRRegBankID));
  return Copy;
}

void BankAssigner::copyInputsToVGPRs(MachineInstr &MI) {
  MachineIRBuilder B(MI);
  Observer.changingInstr(MI);
  for (MachineOperand &Use : MI.all_uses())
    if (MRI.getType(Use.getReg()) != S1)
      Use.setReg(copyToVGPR(B, Use.getReg()));
  Observer.changedInstr(MI);
}
