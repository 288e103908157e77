#include "Legalizer/WideProducts.h"
#include "llvm/CodeGen/GlobalISel/LegalizerHelper.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

static bool isSignedProduct(const MachineInstr &Product) {
  return Product.getOpcode() == G_SMULH || Product.getOpcode() == G_SMULO;
}

bool burnish::lacksHighHalf(CombineContext &C, const MachineInstr &Product) {
  unsigned Bits = C.type(Product.getOperand(0)).getScalarSizeInBits();
  return Bits > 32 && (isSignedProduct(Product) || !isPowerOf2_32(Bits));
}

Register burnish::buildUnsignedHighHalf(CombineContext &C,
                                        const MachineInstr &Product) {
  MachineIRBuilder &B = C.B;
  auto [Result, X, Y] = Product.getFirst3Regs();
  LLT Ty = C.type(Result);
  unsigned Bits = Ty.getScalarSizeInBits(), WideBits = PowerOf2Ceil(Bits);
  LLT Wide = Ty.changeElementSize(WideBits);
  if (Wide != Ty) {
    // With one factor at the top, the high half begins where it should.
    auto Extended = B.buildAnyExt(Wide, X);
    X = B.buildShl(Wide, Extended, B.buildConstant(Wide, WideBits - Bits))
            .getReg(0);
    Y = B.buildInstr(isSignedProduct(Product) ? G_SEXT : G_ZEXT, {Wide}, {Y})
            .getReg(0);
  }
  auto High = B.buildUMulH(Wide, X, Y);
  if (isSignedProduct(Product)) {
    auto Top = B.buildConstant(Wide, WideBits - 1);
    for (auto [Factor, Other] : {std::pair(X, Y), std::pair(Y, X)})
      High = B.buildSub(
          Wide, High, B.buildAnd(Wide, B.buildAShr(Wide, Factor, Top), Other));
  }
  return (Wide == Ty ? High : B.buildTrunc(Ty, High)).getReg(0);
}

void burnish::lowerCheckedProduct(CombineContext &C, MachineInstr &Product) {
  LegalizerHelper Helper(C.MF, C.Observer, C.B);
  // LLVM's expansion takes a vector's size for that of its elements.
  if (LLT Ty = C.type(Product.getOperand(0)); Ty.isVector())
    Helper.fewerElementsVector(Product, 0, Ty.getElementType());
  else
    Helper.lower(Product, 0, LLT());
}
