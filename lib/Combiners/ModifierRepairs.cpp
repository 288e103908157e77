#include "Combiners/ModifierRepairs.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

// The result comes first, then each of the three inputs after its modifiers.
static constexpr unsigned AddendModifiers = 5;
static constexpr int64_t NegateModifier = 1;

bool burnish::addsPositiveZero(const MachineInstr &Mix) {
  const MachineOperand &Addend = Mix.getOperand(AddendModifiers + 1);
  return Addend.isImm() && Addend.getImm() == 0 &&
         Mix.getOperand(AddendModifiers).getImm() == 0;
}

void burnish::negateAddend(CombineContext &C, MachineInstr &Mix) {
  C.Observer.changingInstr(Mix);
  Mix.getOperand(AddendModifiers).setImm(NegateModifier);
  C.Observer.changedInstr(Mix);
}

MachineOperand *burnish::findFloatUse(CombineContext &C, VReg Reg) {
  // LLVM does not publish the kinds of operand, so compare with known ones.
  auto KindIn = [&](unsigned Opcode) {
    return C.TII.get(Opcode).operands()[2].OperandType;
  };
  for (MachineOperand &Use : C.MRI.use_nodbg_operands(Reg)) {
    const MachineInstr &User = *Use.getParent();
    if (isWholeCopy(User, C.MRI)) {
      if (MachineOperand *Found = findFloatUse(C, User.getOperand(0)))
        return Found;
    } else if (Use.getOperandNo() < User.getDesc().getNumOperands() &&
               User.readsRegister(AMDGPU::MODE, nullptr) &&
               is_contained(
                   {KindIn(AMDGPU::V_ADD_F32_e64),
                    KindIn(AMDGPU::V_ADD_F16_e64)},
                   User.getDesc().operands()[Use.getOperandNo()].OperandType)) {
      return &Use;
    }
  }
  return nullptr;
}

void burnish::hideFromFloatUses(CombineContext &C, MachineInstr &Extension) {
  Register Value = Extension.getOperand(0).getReg();
  C.B.setInsertPt(*Extension.getParent(), std::next(Extension.getIterator()));
  // A plain move would be folded away first.
  Register Same = C.buildSelected(AMDGPU::V_MAX_U32_e64, S32, {Value, Value});
  while (MachineOperand *Use = findFloatUse(C, Value))
    C.setOperand(*Use, Same);
}
