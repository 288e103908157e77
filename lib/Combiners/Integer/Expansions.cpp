#include "Combiners/Integer/Expansions.h"
#include "Core/WideIntegers.h"
#include "llvm/CodeGen/GlobalISel/LegalizerHelper.h"
#include "llvm/CodeGen/GlobalISel/LostDebugLocObserver.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

/// Has the stock legalizer take one step, and gives the instructions it made.
static SmallVector<MachineInstr *> legalizeOnce(CombineContext &C,
                                                MachineInstr &MI) {
  MachineBasicBlock &MBB = *MI.getParent();
  MachineInstr *Before = MI.getPrevNode();
  auto After = std::next(MI.getIterator());
  LostDebugLocObserver Locations("burnish-expansions");
  LegalizerHelper(C.MF, C.Observer, C.B).legalizeInstrStep(MI, Locations);
  return to_vector(make_pointer_range(make_range(
      Before ? std::next(Before->getIterator()) : MBB.instr_begin(), After)));
}

void burnish::expandDivision(CombineContext &C, MachineInstr &Division) {
  for (MachineInstr *Step : legalizeOnce(C, Division)) {
    if (Step->getOpcode() != G_FMAD)
      continue;
    C.B.setInstrAndDebugLoc(*Step);
    Register Sum = Step->getOperand(0).getReg();
    auto Fused = C.B.buildIntrinsic(Intrinsic::amdgcn_fmad_ftz, Sum);
    for (const MachineOperand &Input : Step->uses())
      Fused.add(Input);
    Step->eraseFromParent();
  }
}

/// A little less than 2^64 / \p Y.
static Register buildWideReciprocal(CombineContext &C, Register Y) {
  MachineIRBuilder &B = C.B;
  // The product is exact and no denormal, so either instruction will do. Only
  // v_mad_f32 can hold a literal on gfx9.
  auto ScaleAndAdd = [&](SrcOp High, double Scale, SrcOp Low) {
    Register Factor = B.buildFConstant(F32, Scale).getReg(0);
    if (!C.has(AMDGPU::FeatureMadMacF32Insts))
      return B.buildFMA(F32, High, Factor, Low);
    return B.buildIntrinsic(Intrinsic::amdgcn_fmad_ftz, {F32})
        .addUse(High.getReg())
        .addUse(Factor)
        .addUse(Low.getReg());
  };
  SmallVector<Register> Halves = C.buildPieces(Y, I32);
  for (Register &Half : Halves)
    Half = B.buildUITOFP(F32, Half).getReg(0);
  auto Inverse = B.buildInstr(AMDGPU::G_AMDGPU_RCP_IFLAG, {F32},
                              {ScaleAndAdd(Halves[1], 0x1p32, Halves[0])});
  // Four steps below 2^64, so that no rounding makes the estimate too large.
  auto Scaled = B.buildFMul(F32, Inverse, B.buildFConstant(F32, 0x1.fffff8p63));
  auto High = B.buildIntrinsicTrunc(
      F32, B.buildFMul(F32, Scaled, B.buildFConstant(F32, 0x1p-32)));
  Halves[0] = B.buildFPTOUI(I32, ScaleAndAdd(High, -0x1p32, Scaled)).getReg(0);
  Halves[1] = B.buildFPTOUI(I32, High).getReg(0);

  // Each of Newton's steps doubles the bits that are right.
  Register Estimate = C.buildWhole(I64, Halves);
  auto Negated = B.buildNeg(I64, Y);
  for (unsigned Step = 0; Step < 2; ++Step) {
    auto Error = B.buildMul(I64, Negated, Estimate);
    Estimate =
        B.buildAdd(I64, Estimate, B.buildUMulH(I64, Estimate, Error)).getReg(0);
  }
  return Estimate;
}

/// The unsigned quotient and remainder.
static std::array<Register, 2> buildWideQuotient(CombineContext &C, Register X,
                                                 Register Y) {
  MachineIRBuilder &B = C.B;
  auto Quotient = B.buildUMulH(I64, X, buildWideReciprocal(C, Y));
  Register Rest = B.buildSub(I64, X, B.buildMul(I64, Y, Quotient)).getReg(0);
  // The quotient is at most two short.
  SmallVector<Register> Divisor = C.buildPieces(Y, I32);
  auto Missing = B.buildConstant(I32, 2);
  for (unsigned Step = 0; Step < 2; ++Step) {
    SmallVector<Register> Halves = C.buildPieces(Rest, I32);
    auto Low = B.buildUSubo(I32, I1, Halves[0], Divisor[0]);
    auto High = B.buildUSube(I32, I1, Halves[1], Divisor[1], Low.getReg(1));
    Register Borrow = High.getReg(1);
    Register Less = C.buildWhole(I64, {Low.getReg(0), High.getReg(0)});
    Rest = B.buildSelect(I64, Borrow, Rest, Less).getReg(0);
    Missing = B.buildSub(I32, Missing, B.buildZExt(I32, Borrow));
  }
  return {B.buildAdd(I64, Quotient, B.buildZExt(I64, Missing)).getReg(0), Rest};
}

void burnish::expandWideDivision(CombineContext &C, MachineInstr &Division) {
  MachineIRBuilder &B = C.B;
  unsigned Opcode = Division.getOpcode(), Results = Division.getNumDefs();
  Register X = Division.getOperand(Results).getReg();
  Register Y = Division.getOperand(Results + 1).getReg();
  std::array<Register, 2> Values;
  if (is_contained({G_UDIV, G_UREM, G_UDIVREM}, Opcode)) {
    Values = buildWideQuotient(C, X, Y);
  } else {
    auto NegateBy = [&](SrcOp Value, SrcOp Sign) {
      return B.buildSub(I64, B.buildXor(I64, Value, Sign), Sign).getReg(0);
    };
    auto Top = B.buildConstant(I32, 63);
    auto SignX = B.buildAShr(I64, X, Top);
    auto SignY = B.buildAShr(I64, Y, Top);
    X = NegateBy(X, SignX);
    Y = NegateBy(Y, SignY);
    Values = buildWideQuotient(C, X, Y);
    Values[0] = NegateBy(Values[0], B.buildXor(I64, SignX, SignY));
    Values[1] = NegateBy(Values[1], SignX);
  }
  if (Results == 2)
    replaceHalves(C, Division, Values[0], Values[1]);
  else
    C.replace(Division.getOperand(0),
              Values[Opcode == G_UREM || Opcode == G_SREM]);
}

Register burnish::buildHighProduct(CombineContext &C, VReg X, VReg Y) {
  MachineIRBuilder &B = C.B;
  if (C.Facts.unsignedBits(X) <= 32)
    std::swap(X, Y);
  auto Mad = [&](Register P, Register Q, Register Addend) {
    return B.buildInstr(AMDGPU::G_AMDGPU_MAD_U64_U32, {I64, I1}, {P, Q, Addend})
        .getReg(0);
  };
  auto Extend = [&](Register Half) { return B.buildZExt(I64, Half).getReg(0); };
  auto Xs = B.buildUnmerge(I32, X);
  auto Ys = B.buildUnmerge(I32, Y);
  auto Lowest = B.buildUMulH(I32, Xs.getReg(0), Ys.getReg(0));
  auto Middle = B.buildUnmerge(
      I32, Mad(Xs.getReg(1), Ys.getReg(0), Extend(Lowest.getReg(0))));
  Register High = Extend(Middle.getReg(1));
  if (C.Facts.unsignedBits(Y) > 32) {
    auto Other = B.buildUnmerge(
        I32, Mad(Xs.getReg(0), Ys.getReg(1), Extend(Middle.getReg(0))));
    High = Mad(Xs.getReg(1), Ys.getReg(1), High);
    High = B.buildAdd(I64, High, Extend(Other.getReg(1))).getReg(0);
  }
  return High;
}

Register burnish::buildSignWords(CombineContext &C, LLT Ty, VReg Short) {
  Register Low = C.B.buildSExt(I32, Short).getReg(0), Sign = Low;
  if (C.size(Short) > 1)
    Sign = C.B.buildAShr(I32, Low, C.B.buildConstant(I32, 31)).getReg(0);
  SmallVector<Register, 8> Words(Ty.getSizeInBits() / 32, Sign);
  Words.front() = Low;
  return C.buildWhole(Ty, Words);
}
