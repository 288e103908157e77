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

static bool mayTakeFloats(Intrinsic::ID ID) {
  using Entry = Intrinsic::IITDescriptor;
  SmallVector<Entry, 8> Signature;
  Intrinsic::getIntrinsicInfoTableEntries(ID, Signature);
  return any_of(Signature, [](const Entry &E) {
    if (E.Kind == Entry::Argument)
      return E.getArgumentKind() == Entry::AK_AnyFloat ||
             E.getArgumentKind() == Entry::AK_Any;
    return is_contained(
        {Entry::Half, Entry::BFloat, Entry::Float, Entry::Double}, E.Kind);
  });
}

MachineOperand *burnish::findSignChange(CombineContext &C,
                                        MachineInstr &Reader) {
  for (MachineOperand &Use : Reader.all_uses()) {
    const MachineInstr *Def = C.def(Use);
    if (!Def)
      continue;
    unsigned Opcode = Def->getOpcode();
    // The selector also reads 0 - x as -x.
    if (Opcode != G_FNEG && Opcode != G_FABS &&
        (Opcode != G_FSUB || !C.def(Def->getOperand(1), G_FCONSTANT)))
      continue;
    const auto *Call = dyn_cast<GIntrinsic>(&Reader);
    if (C.type(Use).getScalarSizeInBits() >= 32 && C.inVGPR(Use) &&
        !(Call && mayTakeFloats(Call->getIntrinsicID())))
      return &Use;
  }
  return nullptr;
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

MachineOperand *burnish::findIntegerReader(CombineContext &C, VReg Reg) {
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
  bool Negate = Change.getOpcode() == G_FNEG;
  LLT Ty = C.type(Change.getOperand(0));
  APInt Signs = APInt::getSplat(Ty.getSizeInBits(), APInt::getSignMask(16));
  auto Mask =
      C.B.buildCast(Ty, C.B.buildConstant(LLT::scalar(Ty.getSizeInBits()),
                                          Negate ? Signs : ~Signs));
  VReg Logic = C.B.buildInstr(Negate ? G_XOR : G_AND, {Ty},
                              {C.toVGPR(Change.getOperand(1)), Mask});
  while (MachineOperand *Use = findIntegerReader(C, Change.getOperand(0)))
    C.setOperand(*Use, Logic);
  // What x is made by may now have an integer reader of its own.
  MachineInstr &Input = *C.def(Change.getOperand(1));
  C.Observer.changingInstr(Input);
  C.Observer.changedInstr(Input);
}
