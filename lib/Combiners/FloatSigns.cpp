#include "Combiners/FloatSigns.h"
#include "Combiners/ConstantMoves.h"
#include "Combiners/ConstantOperands.h"

using namespace burnish;

Register burnish::buildCopySignInHalves(CombineContext &C, VReg X, VReg Y) {
  MachineInstrBuilder Magnitude = C.B.buildUnmerge(S32, Register(X));
  MachineInstrBuilder Sign = C.B.buildUnmerge(S32, Register(Y));
  Register High =
      C.B.buildFCopysign(S32, Magnitude.getReg(1), Sign.getReg(1)).getReg(0);
  return C.B.buildMergeValues(S64, {Magnitude.getReg(0), High}).getReg(0);
}

void burnish::changeSignOfHighHalf(CombineContext &C, VReg Low, VReg High,
                                   VReg Changed) {
  const MachineInstr &Change = *C.def(Changed);
  MachineInstrBuilder Halves = C.B.buildUnmerge(S32, Change.getOperand(1));
  VReg Top = C.B.buildInstr(Change.getOpcode(), {S32}, {Halves.getReg(1)});
  // Replacing the last result in use erases the instruction.
  if (C.MRI.use_nodbg_empty(High))
    return C.replace(Low, Halves);
  C.replace(Low, Halves);
  C.replace(High, Top);
}

MachineOperand *burnish::findIntegerReader(CombineContext &C, VReg Reg) {
  using namespace TargetOpcode;
  for (MachineOperand &Use : C.MRI.use_nodbg_operands(Reg)) {
    const MachineInstr &User = *Use.getParent();
    if (isWholeCopy(User, C.MRI))
      if (MachineOperand *Found = findIntegerReader(C, User.getOperand(0)))
        return Found;
    if (is_contained<unsigned>({G_AND,
                                G_OR,
                                G_XOR,
                                G_ADD,
                                G_SUB,
                                G_MUL,
                                G_SHL,
                                G_LSHR,
                                G_ASHR,
                                G_SMIN,
                                G_SMAX,
                                G_UMIN,
                                G_UMAX,
                                G_UADDSAT,
                                G_USUBSAT,
                                G_SADDSAT,
                                G_SSUBSAT,
                                G_ICMP,
                                G_SITOFP,
                                G_UITOFP,
                                AMDGPU::G_AMDGPU_SMED3,
                                AMDGPU::G_AMDGPU_UMED3},
                               User.getOpcode()) &&
        C.inVGPR(Use))
      return &Use;
  }
  return nullptr;
}

void burnish::changeSignWithLogic(CombineContext &C,
                                  const MachineInstr &Change) {
  bool Negate = Change.getOpcode() == TargetOpcode::G_FNEG;
  LLT Ty = C.type(Change.getOperand(0));
  APInt Signs = APInt::getSplat(Ty.getSizeInBits(), APInt::getSignMask(16));
  auto Mask =
      C.B.buildCast(Ty, C.B.buildConstant(LLT::scalar(Ty.getSizeInBits()),
                                          Negate ? Signs : ~Signs));
  VReg Logic =
      C.B.buildInstr(Negate ? TargetOpcode::G_XOR : TargetOpcode::G_AND, {Ty},
                     {C.toVGPR(Change.getOperand(1)), Mask});
  while (MachineOperand *Use = findIntegerReader(C, Change.getOperand(0)))
    C.setOperand(*Use, Logic);
  // What x is made by may now have an integer reader of its own.
  MachineInstr &Input = *C.def(Change.getOperand(1));
  C.Observer.changingInstr(Input);
  C.Observer.changedInstr(Input);
}

bool burnish::isMaskedMerge(CombineContext &C, const MachineOperand &X,
                            const MachineOperand &Mask, const MachineOperand &Y,
                            const MachineOperand &Others,
                            const MachineOperand &Rest) {
  std::optional<uint32_t> Kept = constantsOf(C).word(Mask);
  return Kept && constantsOf(C).word(Others) == ~*Kept &&
         all_of(
             ArrayRef{&X, &Mask, &Y, &Rest},
             [](const MachineOperand *MO) { return isWholeRegister(*MO); }) &&
         C.hasOneUse(Rest) &&
         Y.getParent()->getParent() == X.getParent()->getParent();
}

Register burnish::buildMaskedMerge(CombineContext &C, VReg Mask, VReg X,
                                   VReg Y) {
  return C.buildSelected(
      AMDGPU::V_BFI_B32_e64, LLT(),
      {offConstantBus(C, Mask), offConstantBus(C, X), offConstantBus(C, Y)});
}
