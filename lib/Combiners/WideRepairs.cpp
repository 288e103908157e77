#include "Combiners/WideRepairs.h"
#include "llvm/CodeGen/GlobalISel/LegalizerHelper.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

bool burnish::hasOddWidth(CombineContext &C, VReg Reg) {
  unsigned Bits = C.type(Reg).getScalarSizeInBits();
  return Bits > 32 && Bits % 32 != 0;
}

Register burnish::buildLoadThenExtend(CombineContext &C, const GExtLoad &Load) {
  auto Plain = C.B.buildLoad(LLT::scalar(Load.getMemSizeInBits().getValue()),
                             Load.getPointerReg(), Load.getMMO());
  return C.B
      .buildInstr(isa<GSExtLoad>(Load) ? G_SEXT : G_ZEXT,
                  {C.type(Load.getDstReg())}, {Plain})
      .getReg(0);
}

Register burnish::buildWiderExtension(CombineContext &C,
                                      const GCastOp &Extension) {
  LLT Ty = C.type(Extension.getReg(0));
  LLT Wide = Ty.changeElementSize(PowerOf2Ceil(Ty.getScalarSizeInBits()));
  return C.B
      .buildTrunc(Ty, C.B.buildInstr(Extension.getOpcode(), {Wide},
                                     {Extension.getSrcReg()}))
      .getReg(0);
}

Register burnish::buildWordCount(CombineContext &C, const MachineInstr &Count) {
  auto [Result, X] = Count.getFirst2Regs();
  LLT Ty = C.type(Result);
  return C.B
      .buildZExt(Ty, C.B.buildInstr(Count.getOpcode(),
                                    {Ty.changeElementSize(32)}, {X}))
      .getReg(0);
}

static bool isSigned(const MachineInstr &Product) {
  return Product.getOpcode() == G_SMULH || Product.getOpcode() == G_SMULO;
}

bool burnish::lacksHighHalf(CombineContext &C, const MachineInstr &Product) {
  unsigned Bits = C.type(Product.getOperand(0)).getScalarSizeInBits();
  return Bits > 32 && (isSigned(Product) || !isPowerOf2_32(Bits));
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
    X = B.buildShl(Wide, B.buildAnyExt(Wide, X),
                   B.buildConstant(Wide, WideBits - Bits))
            .getReg(0);
    Y = B.buildInstr(isSigned(Product) ? G_SEXT : G_ZEXT, {Wide}, {Y})
            .getReg(0);
  }
  auto High = B.buildUMulH(Wide, X, Y);
  if (isSigned(Product)) {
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

void burnish::castAccessToInteger(CombineContext &C, MachineInstr &Access) {
  LegalizerHelper(C.MF, C.Observer, C.B)
      .bitcast(Access, 0, LLT::scalar(C.size(Access.getOperand(0))));
}
