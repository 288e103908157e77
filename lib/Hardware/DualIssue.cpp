#include "Hardware/DualIssue.h"
#include "Hardware/Literals.h"
#include "llvm/ADT/SmallSet.h"
#include "llvm/CodeGen/MachineFunction.h"

using namespace burnish;
using namespace llvm::AMDGPU;

DualRole burnish::dualRole(const MachineInstr &MI) {
  switch (MI.getOpcode()) {
  case V_MOV_B32_e32:
  case V_CNDMASK_B32_e32:
  case V_ADD_F32_e32:
  case V_SUB_F32_e32:
  case V_SUBREV_F32_e32:
  case V_MUL_F32_e32:
  case V_MUL_LEGACY_F32_e32:
  case V_MIN_F32_e32:
  case V_MAX_F32_e32:
  case V_FMAC_F32_e32:
  case V_FMAAK_F32:
  case V_FMAMK_F32:
  case V_DOT2C_F32_F16_e32:
  case V_DOT2C_F32_BF16_e32:
    return DualRole::Either;
  case V_ADD_U32_e32:
  case V_LSHLREV_B32_e32:
  case V_AND_B32_e32:
    return DualRole::SecondOnly;
  default:
    return DualRole::None;
  }
}

std::optional<unsigned> burnish::vgprNumber(Register Reg,
                                            const TargetRegisterInfo &TRI) {
  const TargetRegisterClass &VGPRs = *TRI.getRegClass(VGPR_32RegClassID);
  if (!VGPRs.contains(Reg))
    return std::nullopt;
  return TRI.getEncodingValue(Reg) - TRI.getEncodingValue(VGPRs.getRegister(0));
}

bool burnish::fitOnePair(const MachineInstr &A, const MachineInstr &B) {
  if (std::min(dualRole(A), dualRole(B)) == DualRole::None ||
      std::max(dualRole(A), dualRole(B)) != DualRole::Either)
    return false;
  const TargetSubtargetInfo &ST = A.getMF()->getSubtarget();
  SmallSet<uint32_t, 2> Literals;
  SmallSet<Register, 4> Scalars;
  for (const MachineInstr *MI : {&A, &B}) {
    if (MI->getOpcode() == V_CNDMASK_B32_e32)
      Scalars.insert(VCC_LO);
    for (const MachineOperand &Use : MI->explicit_uses()) {
      if (Use.isReg()) {
        if (!vgprNumber(Use.getReg(), *ST.getRegisterInfo()))
          Scalars.insert(Use.getReg());
      } else if (!Use.isImm()) {
        return false;
      } else if (Use.getOperandNo() > 1 ||
                 !isInlineConstant(Use.getImm(), 32, ST)) {
        Literals.insert(Use.getImm());
      }
    }
  }
  return Literals.size() <= 1 && Literals.size() + Scalars.size() <= 2;
}

const MachineOperand *burnish::operandOn(Port P, const MachineInstr &MI) {
  auto Index = static_cast<unsigned>(P);
  // The constant of v_fmamk stands where the second input is encoded.
  if (P == Port::Second && MI.getOpcode() == V_FMAMK_F32)
    ++Index;
  if (Index >= MI.getNumExplicitOperands())
    return nullptr;
  const MachineOperand &MO = MI.getOperand(Index);
  const TargetRegisterInfo &TRI = *MI.getMF()->getSubtarget().getRegisterInfo();
  return MO.isReg() && vgprNumber(MO.getReg(), TRI) ? &MO : nullptr;
}

bool burnish::needsInputsOfEachParity(const TargetSubtargetInfo &ST) {
  return ST.hasFeature(FeatureGfx11Insts) && !ST.hasFeature(FeatureGfx12Insts);
}
