#include "Repairs/Machine/ConstantRepairs.h"
#include "Core/SelectedValues.h"
#include "Hardware/Literals.h"

using namespace burnish;

bool burnish::isScalarCopyOfWideConstant(CombineContext &C,
                                         const MachineOperand &Dst,
                                         const MachineOperand &Src) {
  if (!constantsOf(C).word(Src, 1) || Dst.getSubReg())
    return false;
  const TargetRegisterClass *Pairs =
      C.TRI.getRegClass(AMDGPU::SReg_64RegClassID);
  Register Reg = Dst.getReg();
  std::optional<uint64_t> Value = constantsOf(C).value(Src);
  return Value && !fitsScalarMove(*Value, C.ST) &&
         (Reg.isVirtual() ? Pairs->hasSubClassEq(C.MRI.getRegClass(Reg))
                          : Pairs->contains(Reg));
}

void burnish::turnCopyIntoMove(CombineContext &C, MachineInstr &Copy) {
  uint64_t Value = constantsOf(C).value(Copy.getOperand(1)).value_or(0);
  C.B.buildInstr(AMDGPU::S_MOV_B64_IMM_PSEUDO)
      .add(Copy.getOperand(0))
      .addImm(static_cast<int64_t>(Value));
  Copy.eraseFromParent();
}

bool burnish::isWideImmediate(CombineContext &C, const MachineOperand &Input) {
  return Input.isImm() && !fitsScalarMove(Input.getImm(), C.ST);
}

void burnish::allowWideImmediate(CombineContext &C, MachineInstr &Move) {
  C.Observer.changingInstr(Move);
  Move.setDesc(C.TII.get(AMDGPU::S_MOV_B64_IMM_PSEUDO));
  C.Observer.changedInstr(Move);
}

bool burnish::mayBecomeConstant(CombineContext &C,
                                const MachineOperand &Input) {
  if (!isWholeRegister(Input))
    return false;
  // Tail duplication turns a phi into one of its inputs.
  const MachineInstr *Def = C.def(Input);
  return constantsOf(C).word(Input) || (Def && Def->isPHI());
}

MachineOperand *burnish::findMisreadConstant(CombineContext &C,
                                             MachineInstr &Packed) {
  for (MachineOperand &Use : Packed.explicit_uses())
    if (hasInlineLowHalf(C, Use) &&
        (Use.getSubReg() || !C.def(Use)->isRegSequence()))
      return &Use;
  return nullptr;
}

void burnish::splitConstant(CombineContext &C, MachineOperand &Use) {
  MachineInstr &Packed = *Use.getParent();
  bool Scalar = C.inSGPR(Use) &&
                none_of(Packed.explicit_uses(), [&](const MachineOperand &MO) {
                  return MO.isReg() && &MO != &Use && C.inSGPR(MO);
                });
  uint64_t Value = constantsOf(C).value(Use).value_or(0);
  Register Low = buildMove(C, Scalar, 32, Lo_32(Value));
  Register High = buildMove(C, Scalar, 32, Hi_32(Value));
  const TargetRegisterClass *Pairs =
      Scalar ? C.TRI.getRegClass(AMDGPU::SGPR_64RegClassID)
             : C.MRI.getRegClass(Packed.getOperand(0).getReg());
  VReg Pair = C.B.buildInstr(TargetOpcode::REG_SEQUENCE, {Pairs}, {})
                  .addUse(Low)
                  .addImm(AMDGPU::sub0)
                  .addUse(High)
                  .addImm(AMDGPU::sub1);
  C.Observer.changingInstr(Packed);
  Use.setReg(Pair);
  Use.setSubReg(0);
  C.Observer.changedInstr(Packed);
}
