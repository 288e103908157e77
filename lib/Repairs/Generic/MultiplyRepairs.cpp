#include "Repairs/Generic/MultiplyRepairs.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

/// The 32-bit digits of \p X, lowest first, without its known leading zeros.
static SmallVector<Register> splitIntoDigits(CombineContext &C, VReg X,
                                             LLT Padded) {
  auto Pieces = C.B.buildUnmerge(I32, C.B.buildZExtOrTrunc(Padded, X));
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
  LLT Padded = integerType(32 * Count);
  SmallVector<Register> Xs = splitIntoDigits(C, X, Padded);
  SmallVector<Register> Ys = splitIntoDigits(C, Y, Padded);
  Register Zero = B.buildConstant(I32, 0).getReg(0);
  SmallVector<Register> Sum(Count, Zero);
  for (unsigned I = 0; I < Xs.size(); ++I) {
    Register Carry = Zero;
    unsigned J = 0;
    // A product of two digits has room for two more.
    for (; J < Ys.size() && I + J < Count; ++J) {
      auto Digit = B.buildZExt(I64, Sum[I + J]);
      auto Addend = B.buildAdd(I64, Digit, B.buildZExt(I64, Carry));
      auto Step = B.buildInstr(AMDGPU::G_AMDGPU_MAD_U64_U32, {I64, I1},
                               {Xs[I], Ys[J], Addend});
      auto Halves = B.buildUnmerge(I32, Step);
      Sum[I + J] = Halves.getReg(0);
      Carry = Halves.getReg(1);
    }
    if (I + J < Count)
      Sum[I + J] = Carry;
  }
  return B.buildZExtOrTrunc(Ty, B.buildMergeValues(Padded, Sum)).getReg(0);
}

Register burnish::buildWideMul24(CombineContext &C, VReg Dst, VReg A, VReg B) {
  bool Signed = cast<GIntrinsic>(C.def(Dst))->is(Intrinsic::amdgcn_mul_i24);
  auto Extend = [&](VReg Factor) {
    if ((Signed ? C.Facts.signedBits(Factor) : C.Facts.unsignedBits(Factor)) >
        24)
      Factor = Signed ? C.B.buildSExtInReg(I32, Factor, 24)
                      : C.B.buildZExtInReg(I32, Factor, 24);
    return C.B.buildInstr(Signed ? G_SEXT : G_ZEXT, {I64}, {Factor});
  };
  auto Left = Extend(A);
  return C.B.buildMul(I64, Left, Extend(B)).getReg(0);
}
