#include "Combiners/Integer/Funnels.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

bool burnish::isShortFunnel(LLT Ty) {
  // The 16-bit shifts need no masks, and so are as short.
  return Ty.isScalar() && Ty != S1 && Ty != S16 && Ty.getSizeInBits() < 32;
}

Register burnish::buildShortFunnel(CombineContext &C,
                                   const MachineInstr &Funnel) {
  MachineIRBuilder &B = C.B;
  auto [Result, X, Y, N] = Funnel.getFirst4Regs();
  unsigned Size = C.size(Result);
  bool Left = Funnel.getOpcode() == G_FSHL;
  auto Number = [&](unsigned Value) { return B.buildConstant(I32, Value); };
  auto Count = B.buildZExtOrTrunc(I32, N);
  auto Amount = isPowerOf2_32(Size) ? B.buildAnd(I32, Count, Number(Size - 1))
                                    : B.buildURem(I32, Count, Number(Size));
  auto High = B.buildAnyExt(I32, X);
  if (Size < 16) {
    auto Raised = B.buildShl(I32, High, Number(Size));
    auto Both = B.buildOr(I32, Raised, B.buildZExt(I32, Y));
    auto Moved = B.buildInstr(Left ? G_SHL : G_LSHR, {I32}, {Both, Amount});
    if (Left)
      Moved = B.buildLShr(I32, Moved, Number(Size));
    return B.buildTrunc(C.type(Result), Moved).getReg(0);
  }
  // The two meet in the middle of 64 bits.
  auto Low = B.buildAnyExt(I32, Y);
  Low = B.buildShl(I32, Low, Number(32 - Size));
  auto Both = B.buildMergeValues(I64, {Low.getReg(0), High.getReg(0)});
  Register Moved;
  if (Left) {
    Moved = B.buildUnmerge(I32, B.buildShl(I64, Both, Amount)).getReg(1);
  } else {
    // The mask is idle, but shows that v_alignbit can do this.
    Amount = B.buildAdd(I32, Amount, Number(32 - Size));
    Amount = B.buildAnd(I32, Amount, Number(31));
    Moved = B.buildTrunc(I32, B.buildLShr(I64, Both, Amount)).getReg(0);
  }
  return B.buildTrunc(C.type(Result), Moved).getReg(0);
}

Register burnish::buildLongFunnel(CombineContext &C,
                                  const MachineInstr &Funnel) {
  MachineIRBuilder &B = C.B;
  auto [Result, X, Y, N] = Funnel.getFirst4Regs();
  SmallVector<Register> Halves = C.buildPieces(Y, I64);
  Halves.append(C.buildPieces(X, I64));
  auto Count = B.buildZExtOrTrunc(I32, N);
  auto Far = B.buildAnd(I32, Count, B.buildConstant(I32, 64));
  auto Upper = B.buildICmp(Funnel.getOpcode() == G_FSHL ? CmpInst::ICMP_EQ
                                                        : CmpInst::ICMP_NE,
                           I1, Far, B.buildConstant(I32, 0));
  for (unsigned I : seq(3U))
    Halves[I] = B.buildSelect(I64, Upper, Halves[I + 1], Halves[I]).getReg(0);
  auto Amount = B.buildZExt(I64, Count);
  for (unsigned I : seq(2U))
    Halves[I] = B.buildInstr(Funnel.getOpcode(), {I64},
                             {Halves[I + 1], Halves[I], Amount})
                    .getReg(0);
  return C.buildWhole(C.type(Result), ArrayRef(Halves).take_front(2));
}

bool burnish::isCheaperByElement(CombineContext &C, VReg Amounts) {
  if (!C.type(Amounts).isVector())
    return false;
  LLT Element = C.type(Amounts).getElementType();
  if (isConstantOrConstantVector(*C.def(Amounts), C.MRI))
    return Element == S32 || Element == S64;
  return isShortFunnel(Element) || Element == AnyScalar{128};
}

Register burnish::buildFunnelByElement(CombineContext &C,
                                       const MachineInstr &Funnel) {
  LLT Ty = C.type(Funnel.getOperand(0));
  SmallVector<Register> Elements;
  for (unsigned Lane : seq<unsigned>(Ty.getNumElements())) {
    SmallVector<SrcOp, 3> Inputs;
    for (const MachineOperand &Vector : Funnel.uses())
      if (const MachineInstr *Build = C.def(Vector, G_BUILD_VECTOR))
        Inputs.push_back(Build->getOperand(1 + Lane).getReg());
      else
        Inputs.push_back(C.B.buildExtractVectorElementConstant(
            C.type(Vector).getElementType(), Vector, static_cast<int>(Lane)));
    Elements.push_back(
        C.B.buildInstr(Funnel.getOpcode(), {Ty.getElementType()}, Inputs)
            .getReg(0));
  }
  return C.B.buildBuildVector(Ty, Elements).getReg(0);
}
