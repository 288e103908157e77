#include "Legalizer/IntrinsicLowerings.h"
#include "llvm/IR/Intrinsics.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

static SmallVector<Register> buildElements(CombineContext &C, VReg Vector) {
  return C.buildPieces(Vector, C.type(Vector).getScalarType());
}

Register burnish::buildReversal(CombineContext &C, VReg Vector) {
  return C.buildWhole(C.type(Vector),
                      to_vector(reverse(buildElements(C, Vector))));
}

Register burnish::buildSplice(CombineContext &C, const GIntrinsic &Call) {
  SmallVector<Register> Both = buildElements(C, Call.getReg(2));
  size_t Count = Both.size(), First = Call.getOperand(4).getImm();
  Both.append(buildElements(C, Call.getReg(3)));
  if (Call.is(Intrinsic::vector_splice_right))
    First = Count - First;
  return C.buildWhole(C.type(Call.getReg(0)),
                      ArrayRef(Both).slice(First, Count));
}

Register burnish::buildSubvectorAccess(CombineContext &C,
                                       const MachineInstr &Access) {
  LLT Ty = C.type(Access.getOperand(0));
  SmallVector<Register> Elements = buildElements(C, Access.getOperand(1));
  if (const auto *Insert = dyn_cast<GInsertSubvector>(&Access)) {
    copy(buildElements(C, Insert->getSubVec()),
         Elements.begin() + Insert->getIndexImm());
    return C.buildWhole(Ty, Elements);
  }
  return C.buildWhole(Ty, ArrayRef(Elements).slice(
                              cast<GExtractSubvector>(Access).getIndexImm(),
                              Ty.getNumElements()));
}

static bool isSigned(const MachineInstr &Fixed) {
  return is_contained({G_SMULFIX, G_SMULFIXSAT, G_SDIVFIX, G_SDIVFIXSAT},
                      Fixed.getOpcode());
}

static Register buildWideInput(CombineContext &C, const MachineInstr &Fixed,
                               unsigned OperandNo, LLT Wide) {
  return C.B
      .buildExtOrTrunc(isSigned(Fixed) ? G_SEXT : G_ZEXT, Wide,
                       Fixed.getOperand(OperandNo))
      .getReg(0);
}

static Register buildNarrowResult(CombineContext &C, const MachineInstr &Fixed,
                                  VReg Value) {
  MachineIRBuilder &B = C.B;
  LLT Ty = C.type(Fixed.getOperand(0)), Wide = C.type(Value);
  unsigned Bits = Ty.getScalarSizeInBits(),
           WideBits = Wide.getScalarSizeInBits();
  if (is_contained({G_SMULFIXSAT, G_SDIVFIXSAT}, Fixed.getOpcode())) {
    APInt Max = APInt::getLowBitsSet(WideBits, Bits - 1);
    Value = B.buildSMin(Wide, Value, B.buildConstant(Wide, Max));
    Value = B.buildSMax(Wide, Value, B.buildConstant(Wide, ~Max));
  } else if (is_contained({G_UMULFIXSAT, G_UDIVFIXSAT}, Fixed.getOpcode())) {
    Value = B.buildUMin(
        Wide, Value,
        B.buildConstant(Wide, APInt::getLowBitsSet(WideBits, Bits)));
  }
  return B.buildAnyExtOrTrunc(Ty, Value).getReg(0);
}

Register burnish::buildFixedPointProduct(CombineContext &C,
                                         const MachineInstr &Product) {
  LLT Ty = C.type(Product.getOperand(0));
  LLT Wide =
      Ty.changeElementSize(PowerOf2Ceil(2ULL * Ty.getScalarSizeInBits()));
  Register X = buildWideInput(C, Product, 1, Wide);
  Register Y = buildWideInput(C, Product, 2, Wide);
  auto Exact = C.B.buildMul(Wide, X, Y);
  auto Scale = C.B.buildConstant(Wide, Product.getOperand(3).getImm());
  return buildNarrowResult(C, Product,
                           C.B.buildInstr(isSigned(Product) ? G_ASHR : G_LSHR,
                                          {Wide}, {Exact, Scale}));
}

unsigned burnish::dividendBits(CombineContext &C,
                               const MachineInstr &Quotient) {
  // Only the saturating form may divide the least number by -1.
  return PowerOf2Ceil(C.type(Quotient.getOperand(0)).getScalarSizeInBits() +
                      Quotient.getOperand(3).getImm() +
                      (Quotient.getOpcode() == G_SDIVFIXSAT));
}

Register burnish::buildFixedPointQuotient(CombineContext &C,
                                          const MachineInstr &Quotient) {
  MachineIRBuilder &B = C.B;
  LLT Wide = C.type(Quotient.getOperand(0))
                 .changeElementSize(dividendBits(C, Quotient));
  auto Scale = B.buildConstant(Wide, Quotient.getOperand(3).getImm());
  auto X = B.buildShl(Wide, buildWideInput(C, Quotient, 1, Wide), Scale);
  Register Y = buildWideInput(C, Quotient, 2, Wide);
  if (!isSigned(Quotient))
    return buildNarrowResult(C, Quotient, B.buildInstr(G_UDIV, {Wide}, {X, Y}));
  // The IR allows either direction. This rounds down, as SelectionDAG does.
  auto Truncated = B.buildInstr(G_SDIV, {Wide}, {X, Y});
  LLT Flag = Wide.changeElementType(I1);
  auto IsInexact =
      B.buildICmp(CmpInst::ICMP_NE, Flag, B.buildMul(Wide, Truncated, Y), X);
  auto Signs = B.buildXor(Wide, X, Y);
  auto IsNegative =
      B.buildICmp(CmpInst::ICMP_SLT, Flag, Signs, B.buildConstant(Wide, 0));
  auto Step = B.buildZExtOrTrunc(Wide, B.buildAnd(Flag, IsInexact, IsNegative));
  return buildNarrowResult(C, Quotient, B.buildSub(Wide, Truncated, Step));
}

Register burnish::buildCarrylessProduct(CombineContext &C, VReg X, VReg Y) {
  MachineIRBuilder &B = C.B;
  LLT Ty = C.type(X);
  unsigned Bits = Ty.getScalarSizeInBits();
  auto Sum = B.buildConstant(Ty, 0);
  for (unsigned I = 0; I < Bits; ++I) {
    auto Bit =
        B.buildAnd(Ty, Y, B.buildConstant(Ty, APInt::getOneBitSet(Bits, I)));
    Sum = B.buildXor(Ty, Sum, B.buildMul(Ty, X, Bit));
  }
  return Sum.getReg(0);
}

// The call has no memory operand, so its alignment is lost.
void burnish::turnIntoFill(CombineContext &C, GIntrinsic &Call) {
  Register Address = Call.getReg(1);
  MachineMemOperand::Flags Flags = MachineMemOperand::MOStore;
  if (Call.getOperand(4).getImm())
    Flags |= MachineMemOperand::MOVolatile;
  C.B.buildInstr(
         G_MEMSET, {},
         {Address, Call.getReg(2), Call.getReg(3), /*tail call=*/int64_t(0)})
      .addMemOperand(C.MF.getMachineMemOperand(
          MachinePointerInfo(C.type(Address).getAddressSpace()), Flags,
          integerType(8), Align(1)));
  Call.eraseFromParent();
}
