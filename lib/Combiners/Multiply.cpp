#include "Combiners/Multiply.h"
#include "Combiners/Wide.h"
#include "RegBank/Banks.h"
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

Register burnish::buildMad64(CombineContext &C, bool Signed, VReg A, VReg B,
                             VReg Addend) {
  Register Carry = C.MRI.createGenericVirtualRegister(S1);
  if (C.Current == Stage::PostRegBank)
    C.MRI.setRegBank(Carry, bank(C.MF, AMDGPU::VCCRegBankID));
  return C.B
      .buildInstr(Signed ? AMDGPU::G_AMDGPU_MAD_I64_I32
                         : AMDGPU::G_AMDGPU_MAD_U64_U32,
                  {S64, Carry}, {A, B, Addend})
      .getReg(0);
}

bool burnish::isVectorProduct(CombineContext &C, VReg Product, VReg Factor) {
  std::optional<APInt> Value = C.constant(Factor);
  return !(Value && Value->isPowerOf2()) &&
         !C.analysis<ScalarGuess>().isScalar(Product);
}

Register burnish::buildWideMad(CombineContext &C, VReg X, VReg Y, VReg Addend) {
  Register LowX = buildHalf(C, X, 0), LowY = buildHalf(C, Y, 0);
  auto Sum = C.B.buildUnmerge(
      S32, buildMad64(C, /*Signed=*/false, LowX, LowY, Addend));
  Register High = Sum.getReg(1);
  for (auto [Wide, Low] : {std::pair(X, LowY), std::pair(Y, LowX)})
    if (C.Facts.unsignedBits(Wide) > 32)
      High =
          C.B.buildAdd(S32, C.B.buildMul(S32, buildHalf(C, Wide, 1), Low), High)
              .getReg(0);
  return C.B.buildMergeValues(S64, {Sum.getReg(0), High}).getReg(0);
}

bool burnish::isVectorTerm(CombineContext &C, VReg Term, VReg Sum) {
  return C.inVGPR(C.source(Term)) && C.privateDef(Term, *C.def(Sum));
}

bool burnish::isNeedlesslySeparate(const MachineInstr &Mad) {
  return Mad.getOperand(0).isEarlyClobber() &&
         Mad.getDesc().getOperandConstraint(0, MCOI::EARLY_CLOBBER) < 0;
}

Register burnish::buildMul24(CombineContext &C, bool Signed, VReg A, VReg B) {
  return C.B
      .buildIntrinsic(
          Signed ? Intrinsic::amdgcn_mul_i24 : Intrinsic::amdgcn_mul_u24, {S32})
      .addUse(A)
      .addUse(B)
      .getReg(0);
}

Register burnish::buildWideMul24(CombineContext &C, VReg Dst, VReg A, VReg B) {
  bool Signed = cast<GIntrinsic>(C.def(Dst))->is(Intrinsic::amdgcn_mul_i24);
  auto Extend = [&](VReg Factor) {
    if ((Signed ? C.Facts.signedBits(Factor) : C.Facts.unsignedBits(Factor)) >
        24)
      Factor = Signed ? C.B.buildSExtInReg(S32, Factor, 24)
                      : C.B.buildZExtInReg(S32, Factor, 24);
    return C.B.buildInstr(Signed ? G_SEXT : G_ZEXT, {S64}, {Factor});
  };
  auto Left = Extend(A);
  return C.B.buildMul(S64, Left, Extend(B)).getReg(0);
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
      C.B.buildInstr(Opcode, {S32}, {Mad.getOperand(2), Mad.getOperand(3)}));
}
