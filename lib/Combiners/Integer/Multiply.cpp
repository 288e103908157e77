#include "Combiners/Integer/Multiply.h"
#include "Core/WideIntegers.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

bool burnish::bothFit(CombineContext &C, VReg X, VReg Y, unsigned Bits,
                      bool &Signed) {
  Signed = C.Facts.unsignedBits(X) > Bits || C.Facts.unsignedBits(Y) > Bits;
  return !Signed ||
         (C.Facts.signedBits(X) <= Bits && C.Facts.signedBits(Y) <= Bits);
}

bool burnish::isWideningMultiply(CombineContext &C, VReg X, VReg Y,
                                 bool &Signed) {
  std::optional<APInt> Factor = C.constant(Y);
  return !(Factor && Factor->isPowerOf2()) && bothFit(C, X, Y, 32, Signed);
}

bool burnish::isVectorProduct(CombineContext &C, VReg Product, VReg Factor) {
  std::optional<APInt> Value = C.constant(Factor);
  return !(Value && Value->isPowerOf2()) &&
         !C.analysis<ScalarGuess>().isScalar(Product);
}

Register burnish::buildWideMad(CombineContext &C, VReg X, VReg Y, VReg Addend) {
  Register LowX = buildHalf(C, X, 0), LowY = buildHalf(C, Y, 0);
  auto Sum = C.B.buildUnmerge(
      I32, buildMad64(C, /*Signed=*/false, LowX, LowY, Addend));
  Register High = Sum.getReg(1);
  for (auto [Wide, Low] : {std::pair(X, LowY), std::pair(Y, LowX)})
    if (C.Facts.unsignedBits(Wide) > 32)
      High =
          C.B.buildAdd(I32, C.B.buildMul(I32, buildHalf(C, Wide, 1), Low), High)
              .getReg(0);
  return C.B.buildMergeValues(I64, {Sum.getReg(0), High}).getReg(0);
}

bool burnish::isVectorTerm(CombineContext &C, VReg Term, VReg Sum) {
  return C.inVGPR(C.source(Term)) && C.privateDef(Term, *C.def(Sum));
}

bool burnish::isNeedlesslySeparate(const MachineInstr &Mad) {
  return Mad.getOperand(0).isEarlyClobber() &&
         Mad.getDesc().getOperandConstraint(0, MCOI::EARLY_CLOBBER) < 0;
}

bool burnish::hasOneResultInUse(CombineContext &C, const MachineInstr &MI) {
  return count_if(MI.defs(), [&](const MachineOperand &Def) {
           return !C.MRI.use_nodbg_empty(Def.getReg());
         }) == 1;
}

void burnish::replaceWithMultiply(CombineContext &C, const MachineInstr &Half,
                                  const MachineInstr &Mad) {
  bool High = C.MRI.use_nodbg_empty(Half.getOperand(0).getReg());
  unsigned Opcode = !High ? G_MUL : isSignedMad64(Mad) ? G_SMULH : G_UMULH;
  C.replace(
      Half.getOperand(High),
      C.B.buildInstr(Opcode, {I32}, {Mad.getOperand(2), Mad.getOperand(3)}));
}
