#include "Repairs/Selection/ExtractRepairs.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

Register burnish::buildHighSignExtension(CombineContext &C, VReg X,
                                         int64_t Width) {
  auto Halves = C.B.buildUnmerge(I32, X);
  auto High = C.B.buildSExtInReg(I32, Halves.getReg(1), Width - 32);
  return C.B.buildMergeValues(I64, {Halves.getReg(0), High.getReg(0)})
      .getReg(0);
}

bool burnish::fillsWholeRegisters(CombineContext &C, VReg Dst, VReg W) {
  std::optional<APInt> Width = C.constant(W);
  return Width && (*Width == 32 || *Width == C.size(Dst));
}

Register burnish::buildExtractAsShift(CombineContext &C, VReg Dst) {
  const MachineInstr &MI = *C.def(Dst);
  bool Signed = MI.getOpcode() == G_SBFX;
  LLT Ty = C.type(Dst);
  auto Shifted = C.B.buildInstr(Signed ? G_ASHR : G_LSHR, {Ty},
                                {MI.getOperand(1), MI.getOperand(2)});
  if (C.constant(MI.getOperand(3)) == C.size(Dst))
    return Shifted.getReg(0);
  return C.B
      .buildInstr(Signed ? G_SEXT : G_ZEXT, {Ty},
                  {C.B.buildTrunc(I32, Shifted)})
      .getReg(0);
}

Register burnish::buildWideExtract(CombineContext &C, const GIntrinsic &Call) {
  MachineIRBuilder &B = C.B;
  auto Count = [&](unsigned I) {
    return B.buildAnd(I32, Call.getReg(I), B.buildConstant(I32, 63));
  };
  bool IsSigned = Call.is(Intrinsic::amdgcn_sbfe);
  auto Shifted = B.buildInstr(IsSigned ? G_ASHR : G_LSHR, {I64},
                              {Call.getReg(2), Count(3)});
  auto One = B.buildConstant(I64, 1);
  auto Limit = B.buildShl(I64, One, Count(4));
  auto Field = B.buildAnd(I64, Shifted, B.buildSub(I64, Limit, One));
  if (!IsSigned)
    return Field.getReg(0);
  // Unlike a pair of shifts, this also holds for a width of 0.
  auto Sign = B.buildLShr(I64, Limit, One);
  return B.buildSub(I64, B.buildXor(I64, Field, Sign), Sign).getReg(0);
}
