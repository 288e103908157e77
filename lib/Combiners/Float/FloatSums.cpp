#include "Combiners/Float/FloatSums.h"
#include "Analysis/FloatFacts.h"
#include "Hardware/FloatMode.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

static bool isFusibleProduct(CombineContext &C, VReg Reg) {
  const MachineInstr *Product = C.def(Reg, G_FMUL);
  return Product && Product->getFlag(MachineInstr::FmContract);
}

/// The operand to which \p MI adds a product, or null.
static const MachineOperand *findOtherTerm(CombineContext &C,
                                           const MachineInstr &MI) {
  if (!MI.getFlag(MachineInstr::FmReassoc))
    return nullptr;
  if (MI.getOpcode() == G_FMA)
    return &MI.getOperand(3);
  if (!is_contained({G_FADD, G_FSUB}, MI.getOpcode()) ||
      !MI.getFlag(MachineInstr::FmContract))
    return nullptr;
  // Of two products, stock fuses the first.
  if (MI.getOpcode() == G_FADD && isFusibleProduct(C, MI.getOperand(1)))
    return &MI.getOperand(2);
  return isFusibleProduct(C, MI.getOperand(2)) ? &MI.getOperand(1) : nullptr;
}

bool burnish::matchProductChain(CombineContext &C, const MachineOperand &Start,
                                ProductChain &Links) {
  constexpr unsigned MaxLinks = 16;
  Links.clear();
  for (const MachineOperand *Link = &Start; Link && Links.size() < MaxLinks;) {
    Links.push_back(Link);
    const MachineInstr *Def = C.privateDef(*Link, *Start.getParent());
    if (!Def)
      return false;
    if (isFusibleProduct(C, *Link))
      return Links.size() > 1;
    Link = findOtherTerm(C, *Def);
  }
  return false;
}

Register burnish::buildWithInnerAddend(CombineContext &C,
                                       const ProductChain &Links) {
  uint32_t Flags = ~0U;
  for (const MachineOperand *Link : Links)
    Flags &= Link->getParent()->getFlags();
  Register Sum = Links.back()->getReg();
  auto Repeat = [&](const MachineOperand *Link) {
    const MachineInstr &Old = *Link->getParent();
    auto Inputs = map_to_vector(Old.uses(), [&](const MachineOperand &MO) {
      return SrcOp(&MO == Link ? Sum : MO.getReg());
    });
    Sum =
        C.B.buildInstr(Old.getOpcode(), {C.type(Sum)}, Inputs, Flags).getReg(0);
  };
  Repeat(Links.front());
  for_each(reverse(drop_begin(Links)), Repeat);
  return Sum;
}

bool burnish::isUnitOfEitherSign(CombineContext &C, VReg K) {
  std::optional<APFloat> Value = floatConstant(K, C.MRI);
  return Value && abs(*Value).isExactlyValue(1.0);
}

Register burnish::buildDistributed(CombineContext &C, VReg Product, VReg X,
                                   const MachineOperand &Y,
                                   const MachineOperand &One) {
  LLT Ty = C.type(X);
  auto IsSubtracted = [](const MachineOperand &Term) {
    return Term.getParent()->getOpcode() == G_FSUB && Term.getOperandNo() == 2;
  };
  auto Signed = [&](Register Value, bool Negate) {
    return Negate ? C.B.buildFNeg(Ty, Value).getReg(0) : Value;
  };
  Register Factor = Signed(Y.getReg(), IsSubtracted(Y));
  Register Addend =
      Signed(X, IsSubtracted(One) != floatConstant(One, C.MRI)->isNegative());
  return C.B
      .buildFMA(Ty, Factor, Register(X), Addend, C.def(Product)->getFlags())
      .getReg(0);
}

bool burnish::isCheaperAsProduct(CombineContext &C, const MachineInstr &Sum) {
  Register Result = Sum.getOperand(0).getReg();
  unsigned Size = C.type(Result).getScalarSizeInBits();
  // A product of doubles may take longer than a sum.
  bool MayJoinUnasked = Size < 64 && flushesResults(C.MF, Size);
  if (MayJoinUnasked && C.def(Sum.getOperand(1), G_FMUL))
    return true;
  const MachineInstr *Reader = C.MRI.getOneNonDBGUser(Result);
  return Reader && is_contained({G_FADD, G_FSUB}, Reader->getOpcode()) &&
         ((MayJoinUnasked && C.has(AMDGPU::FeatureMadMacF32Insts)) ||
          (Sum.getFlags() & Reader->getFlags() & MachineInstr::FmContract));
}
