#include "Legalizer/OddSizes.h"
#include "llvm/CodeGen/GlobalISel/LegalizerHelper.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

bool burnish::hasOddWidth(CombineContext &C, VReg Reg, unsigned Above) {
  unsigned Bits = C.type(Reg).getScalarSizeInBits();
  return Bits > Above && Bits % 32 != 0;
}

bool burnish::hasOddElements(CombineContext &C, VReg Reg) {
  LLT Ty = C.type(Reg);
  return Ty.isVector() && !Ty.isPointerVector() &&
         !isPowerOf2_32(Ty.getScalarSizeInBits());
}

bool burnish::isLongBitVector(CombineContext &C, VReg Reg) {
  return C.type(Reg).getScalarSizeInBits() < 8 && C.size(Reg) > 32;
}

bool burnish::hasManyOddWords(CombineContext &C, VReg Reg) {
  unsigned Bits = C.type(Reg).getScalarSizeInBits();
  return Bits > 192 && Bits % 64 == 32;
}

void burnish::resizeOperand(CombineContext &C, MachineInstr &MI,
                            unsigned OperandNo) {
  LegalizerHelper Helper(C.MF, C.Observer, C.B);
  LLT Ty = C.type(MI.getOperand(OperandNo));
  unsigned Bits = Ty.getScalarSizeInBits();
  // The added bits are undefined, so those of an or may meet.
  MI.clearFlag(MachineInstr::Disjoint);
  if (Ty.isVector())
    Helper.fewerElementsVector(MI, OperandNo, Ty.getElementType());
  else if (!isPowerOf2_32(Bits))
    Helper.widenScalar(MI, OperandNo, LLT::scalar(PowerOf2Ceil(Bits)));
  else
    Helper.narrowScalar(MI, OperandNo, LLT::scalar(Bits / 2));
}

bool burnish::splitsBadly(CombineContext &C, VReg Value) {
  return C.type(Value).isScalar() && hasOddWidth(C, Value, 32) &&
         C.size(Value) != 40 && C.size(Value) != 48;
}

bool burnish::fillsMemory(CombineContext &C, const GLoadStore &Access) {
  return Access.getMMO().getMemoryType() == C.type(Access.getReg(0));
}

void burnish::accessInPieces(CombineContext &C, GLoadStore &Access) {
  MachineIRBuilder &B = C.B;
  auto [Value, Ty, Address, AddressTy] = Access.getFirst2RegLLTs();
  unsigned Words = Ty.getSizeInBits() / 32;
  LLT Whole = LLT::scalar(32 * Words), Padded = LLT::scalar(32 * (Words + 1));
  LLT Rest = LLT::scalar(8 * (Ty.getSizeInBytes() - 4 * Words));
  LLT Index = LLT::scalar(
      C.MF.getDataLayout().getIndexSizeInBits(AddressTy.getAddressSpace()));
  auto RestAddress =
      B.buildPtrAdd(AddressTy, Address, B.buildConstant(Index, 4 * Words));
  auto &WholeMemory = *C.MF.getMachineMemOperand(&Access.getMMO(), 0, Whole);
  auto &RestMemory =
      *C.MF.getMachineMemOperand(&Access.getMMO(), 4 * Words, Rest);
  if (isa<GStore>(Access)) {
    SmallVector<Register> Pieces =
        C.buildPieces(B.buildZExt(Padded, Value), S32);
    Register Last = Pieces.pop_back_val();
    B.buildStore(C.buildWhole(Whole, Pieces), Address, WholeMemory);
    B.buildStore(Last, RestAddress, RestMemory);
  } else {
    SmallVector<Register> Pieces =
        C.buildPieces(B.buildLoad(Whole, Address, WholeMemory), S32);
    Pieces.push_back(B.buildLoad(S32, RestAddress, RestMemory).getReg(0));
    B.buildTrunc(Value, C.buildWhole(Padded, Pieces));
  }
  Access.eraseFromParent();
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

void burnish::castAccessToInteger(CombineContext &C, MachineInstr &Access) {
  LegalizerHelper(C.MF, C.Observer, C.B)
      .bitcast(Access, 0, LLT::scalar(C.size(Access.getOperand(0))));
}

bool burnish::hasOddHalves(LLT Ty) {
  return Ty.isVector() && Ty.getElementType() == S16 &&
         Ty.getNumElements() > 3 && Ty.getNumElements() % 2;
}

Register burnish::buildPaddedCast(CombineContext &C, VReg Vector) {
  unsigned Size = C.size(Vector);
  auto Padded = C.B.buildPadVectorWithUndefElements(
      LLT::fixed_vector(Size / 16 + 1, S16), Vector);
  return C.B
      .buildTrunc(LLT::scalar(Size),
                  C.B.buildBitcast(LLT::scalar(Size + 16), Padded))
      .getReg(0);
}
