#include "Combiners/Float/FloatSigns.h"
#include "Analysis/FloatFacts.h"
#include "Core/ConstantBus.h"
#include "Core/SelectedValues.h"
#include "Core/WideIntegers.h"

using namespace burnish;

bool burnish::hasSimplerInputs(CombineContext &C, VReg X, VReg Y) {
  using namespace TargetOpcode;
  return C.def(X, G_FNEG) || C.def(X, G_FABS) ||
         (C.def(Y, G_FPEXT) && C.hasOneUse(Y));
}

void burnish::changeSignOfHighHalf(CombineContext &C, MachineInstr &Split,
                                   VReg Changed) {
  MachineInstr &Change = *C.def(Changed);
  // Its other readers must get the same sign of zero.
  Change.clearFlag(MachineInstr::FmNsz);
  MachineInstrBuilder Halves = C.B.buildUnmerge(I32, Change.getOperand(1));
  replaceHalves(C, Split, Halves,
                C.B.buildInstr(Change.getOpcode(), {F32}, {Halves.getReg(1)}));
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

bool burnish::areOppositeMasks(CombineContext &C, VReg Mask, VReg Others) {
  std::optional<APFloat> J = floatConstant(Mask, C.MRI);
  std::optional<APFloat> K = floatConstant(Others, C.MRI);
  return J && K && J->bitcastToAPInt() == ~K->bitcastToAPInt();
}

bool burnish::isPrivateVectorLogic(CombineContext &C, VReg Input, VReg Reader) {
  return C.inVGPR(C.source(Input)) && C.privateDef(Input, *C.def(Reader));
}

APInt burnish::maskAsWord(CombineContext &C, VReg Mask) {
  APInt Bits = floatConstant(Mask, C.MRI)->bitcastToAPInt();
  return C.type(Mask).isVector() ? APInt::getSplat(32, Bits) : Bits.sext(32);
}

Register burnish::buildTopBits(CombineContext &C, LLT Ty, VReg Y) {
  // The sign survives a second conversion too.
  if (const MachineInstr *Inner = C.def(Y, TargetOpcode::G_FPEXT))
    Y = Inner->getOperand(1);
  unsigned From = C.size(Y), To = Ty.getSizeInBits();
  if (From == To)
    return Y;
  LLT Wide = integerType(std::max(From, To));
  auto Amount = C.B.buildConstant(Wide, AbsoluteDifference(From, To));
  if (From > To)
    return C.B.buildTrunc(Ty, C.B.buildLShr(Wide, Register(Y), Amount))
        .getReg(0);
  return C.B.buildShl(Wide, C.B.buildAnyExt(Wide, Register(Y)), Amount)
      .getReg(0);
}

Register burnish::buildCopiedSigns(CombineContext &C, VReg X, VReg Y) {
  LLT Element = C.type(X).getElementType();
  SmallVector<Register> Elements = C.buildPieces(X, Element);
  for (auto [Value, Sign] : zip(Elements, C.buildPieces(Y, Element)))
    Value = C.B.buildFCopysign(Element, Value, Sign).getReg(0);
  return C.buildWhole(C.type(X), Elements);
}
