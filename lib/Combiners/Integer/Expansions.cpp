#include "Combiners/Integer/Expansions.h"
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
  bool IsInteger = Division.getOpcode() != G_FDIV;
  for (MachineInstr *Step : legalizeOnce(C, Division)) {
    if (Step->getOpcode() != G_FMAD)
      continue;
    C.B.setInstrAndDebugLoc(*Step);
    Register Sum = Step->getOperand(0).getReg();
    auto Fused =
        IsInteger
            ? C.B.buildInstr(G_FMA).addDef(Sum).setMIFlags(Step->getFlags())
            : C.B.buildIntrinsic(Intrinsic::amdgcn_fmad_ftz, Sum);
    for (const MachineOperand &Input : Step->uses())
      Fused.add(Input);
    Step->eraseFromParent();
  }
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
