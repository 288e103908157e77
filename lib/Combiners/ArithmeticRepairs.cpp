#include "Combiners/ArithmeticRepairs.h"
#include "llvm/CodeGen/GlobalISel/LegalizerHelper.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"

using namespace burnish;

Register burnish::buildHighSignExtension(CombineContext &C, VReg X,
                                         int64_t Width) {
  auto Halves = C.B.buildUnmerge(S32, X);
  auto High = C.B.buildSExtInReg(S32, Halves.getReg(1), Width - 32);
  return C.B.buildMergeValues(S64, {Halves.getReg(0), High.getReg(0)})
      .getReg(0);
}

/// The 32-bit digits of \p X, lowest first, without its known leading zeros.
static SmallVector<Register> splitIntoDigits(CombineContext &C, VReg X,
                                             LLT Padded) {
  auto Pieces = C.B.buildUnmerge(S32, C.B.buildZExtOrTrunc(Padded, X));
  SmallVector<Register> Digits;
  for (unsigned I = 0; 32 * I < C.Facts.unsignedBits(X); ++I)
    Digits.push_back(Pieces.getReg(I));
  return Digits;
}

Register burnish::buildLongMultiplication(CombineContext &C, VReg X, VReg Y) {
  MachineIRBuilder &B = C.B;
  LLT Ty = C.type(X);
  if (Ty.isVector()) {
    LLT Element = Ty.getElementType();
    auto Xs = B.buildUnmerge(Element, X), Ys = B.buildUnmerge(Element, Y);
    SmallVector<Register> Products;
    for (unsigned I = 0; I < Ty.getNumElements(); ++I)
      Products.push_back(
          B.buildMul(Element, Xs.getReg(I), Ys.getReg(I)).getReg(0));
    return B.buildBuildVector(Ty, Products).getReg(0);
  }

  unsigned Count = divideCeil(Ty.getSizeInBits(), 32);
  LLT Padded = LLT::scalar(32 * Count);
  SmallVector<Register> Xs = splitIntoDigits(C, X, Padded);
  SmallVector<Register> Ys = splitIntoDigits(C, Y, Padded);
  Register Zero = B.buildConstant(S32, 0).getReg(0);
  SmallVector<Register> Sum(Count, Zero);
  for (unsigned I = 0; I < Xs.size(); ++I) {
    Register Carry = Zero;
    unsigned J = 0;
    // A product of two digits has room for two more.
    for (; J < Ys.size() && I + J < Count; ++J) {
      auto Addend = B.buildAdd(S64, B.buildZExt(S64, Sum[I + J]),
                               B.buildZExt(S64, Carry));
      auto Step = B.buildInstr(AMDGPU::G_AMDGPU_MAD_U64_U32, {S64, S1},
                               {Xs[I], Ys[J], Addend});
      auto Halves = B.buildUnmerge(S32, Step);
      Sum[I + J] = Halves.getReg(0);
      Carry = Halves.getReg(1);
    }
    if (I + J < Count)
      Sum[I + J] = Carry;
  }
  return B.buildZExtOrTrunc(Ty, B.buildMergeValues(Padded, Sum)).getReg(0);
}

Register burnish::buildSaturatingConversion(CombineContext &C,
                                            const MachineInstr &MI) {
  MachineIRBuilder &B = C.B;
  auto [Dst, Ty, X, FloatTy] = MI.getFirst2RegLLTs();
  bool Signed = MI.getOpcode() == TargetOpcode::G_FPTOSI_SAT;
  unsigned Bits = Ty.getScalarSizeInBits();
  auto Outside = [&, X = X, FloatTy = FloatTy](CmpInst::Predicate Beyond,
                                               const APInt &Limit) {
    // Rounded inwards, so every number up to it converts exactly.
    APFloat Bound(getFltSemanticForLLT(FloatTy.getScalarType()));
    Bound.convertFromAPInt(Limit, Signed, APFloat::rmTowardZero);
    return B.buildFCmp(Beyond, FloatTy.changeElementSize(1), X,
                       B.buildFConstant(FloatTy, Bound));
  };
  APInt Min = Signed ? APInt::getSignedMinValue(Bits) : APInt::getZero(Bits);
  APInt Max = ~Min;
  auto Result = Signed ? B.buildFPTOSI(Ty, X) : B.buildFPTOUI(Ty, X);
  Result = B.buildSelect(Ty, Outside(CmpInst::FCMP_ULT, Min),
                         B.buildConstant(Ty, Min), Result);
  Result = B.buildSelect(Ty, Outside(CmpInst::FCMP_OGT, Max),
                         B.buildConstant(Ty, Max), Result);
  if (Signed)
    Result = B.buildSelect(
        Ty, B.buildFCmp(CmpInst::FCMP_UNO, Ty.changeElementSize(1), X, X),
        B.buildConstant(Ty, 0), Result);
  return Result.getReg(0);
}

void burnish::lowerInPlace(CombineContext &C, MachineInstr &MI) {
  LegalizerHelper(C.MF, C.Observer, C.B).lower(MI, 0, LLT());
}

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
    if (Opcode != TargetOpcode::G_FNEG && Opcode != TargetOpcode::G_FABS &&
        (Opcode != TargetOpcode::G_FSUB ||
         !C.def(Def->getOperand(1), TargetOpcode::G_FCONSTANT)))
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
