// Fields of one register that are joined again, at any bit.

#include "Combiners/Vector/Elements.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

static constexpr unsigned MaxFieldSteps = 6;

static bool isAtMostAWord(LLT Ty) {
  return Ty.isScalar() && Ty.getSizeInBits() <= 32;
}

/// The same value in terms of an input of its source's definition.
static std::optional<ShiftedBits> stepToInput(CombineContext &C,
                                              const ShiftedBits &Bits) {
  const MachineInstr *MI = C.def(Bits.Source);
  if (!MI || MI->getNumOperands() < 2 || !MI->getOperand(1).isReg() ||
      !isAtMostAWord(C.type(MI->getOperand(1))))
    return std::nullopt;
  Register Input = C.source(MI->getOperand(1));
  unsigned Size = C.size(Bits.Source);
  uint64_t All = maxUIntN(C.size(Input));
  // Kept has the bits of MI's result that come from the input, moved up By.
  auto Step = [&](uint64_t Kept, int By) {
    Kept = Bits.Shift < 0 ? Kept >> -Bits.Shift : Kept << Bits.Shift;
    return ShiftedBits{Input, Bits.Shift + By, Bits.Mask & Lo_32(Kept)};
  };
  auto Count = [&](unsigned I) {
    return C.constantBelow(MI->getOperand(I), Size);
  };
  switch (MI->getOpcode()) {
  case G_AND:
    if (std::optional<APInt> Mask = C.constant(MI->getOperand(2)))
      return Step(Mask->getZExtValue(), 0);
    break;
  case G_SHL:
    if (auto N = Count(2))
      return Step(All << *N, int(*N));
    break;
  case G_LSHR:
    if (auto N = Count(2))
      return Step(All >> *N, -int(*N));
    break;
  case G_UBFX:
    if (auto N = Count(2), W = Count(3); N && W && *N + *W <= Size)
      return Step(maskTrailingOnes<uint64_t>(*W), -int(*N));
    break;
  case G_ZEXT:
  case G_TRUNC:
    return Step(All, 0);
  case G_ANYEXT:
    if (Step(All, 0).Mask == Bits.Mask)
      return Step(All, 0);
    break;
  default:
    break;
  }
  return std::nullopt;
}

/// Each way to write \p Reg. As a mask is not empty, its shift is less than 32.
static SmallVector<ShiftedBits, 8> findShiftedForms(CombineContext &C,
                                                    VReg Reg) {
  SmallVector<ShiftedBits, 8> Forms = {
      {C.source(Reg), 0, Lo_32(maxUIntN(C.size(Reg)))}};
  while (Forms.size() <= MaxFieldSteps) {
    std::optional<ShiftedBits> Next = stepToInput(C, Forms.back());
    if (!Next || !Next->Mask)
      break;
    Forms.push_back(*Next);
  }
  return Forms;
}

bool burnish::matchRejoinedFields(CombineContext &C, VReg A, VReg B,
                                  ShiftedBits &Both) {
  if (C.type(A) != S32 && C.type(A) != S16)
    return false;
  SmallVector<ShiftedBits, 8> Others = findShiftedForms(C, B);
  for (const ShiftedBits &X : findShiftedForms(C, A))
    for (const ShiftedBits &Y : Others)
      if (X.Source == Y.Source && X.Shift == Y.Shift &&
          C.type(X.Source) == S32) {
        Both = {X.Source, X.Shift, X.Mask | Y.Mask};
        return !X.Shift || C.hasOneUse(A) || C.hasOneUse(B);
      }
  return false;
}

Register burnish::buildShiftedBits(CombineContext &C, LLT Ty,
                                   const ShiftedBits &Bits) {
  Register Value = Bits.Source;
  if (Bits.Shift)
    Value = C.B.buildInstr(Bits.Shift > 0 ? G_SHL : G_LSHR, {I32},
                           {Value, C.B.buildConstant(I32, abs(Bits.Shift))})
                .getReg(0);
  if (Bits.Mask != maxUIntN(Ty.getSizeInBits()))
    Value =
        C.B.buildAnd(I32, Value, C.B.buildConstant(I32, APInt(32, Bits.Mask)))
            .getReg(0);
  return Ty == S32 ? Value : C.B.buildTrunc(Ty, Value).getReg(0);
}
