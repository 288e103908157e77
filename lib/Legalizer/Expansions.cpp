// Runs just before the stock legalizer, and expands the operations for which
// that one has a needlessly long sequence. td/Expansions.td names the rules.

#include "Analysis/ValueFacts.h"
#include "Plugin/GlobalISelPass.h"
#include "Plugin/RuleControl.h"
#include "llvm/CodeGen/GlobalISel/GISelChangeObserver.h"
#include "llvm/CodeGen/GlobalISel/LegalizerHelper.h"
#include "llvm/CodeGen/GlobalISel/LostDebugLocObserver.h"
#include "llvm/CodeGen/GlobalISel/MachineIRBuilder.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

namespace {
class Expander {
public:
  explicit Expander(MachineFunction &MF)
      : MF(MF), ST(MF.getSubtarget()), B(MF), Rules(MF), Facts(MF) {}

  bool run();

private:
  void expand(MachineInstr &MI);
  bool fires(StringRef Rule, MachineInstr &MI);
  SmallVector<MachineInstr *> legalizeOnce(MachineInstr &MI);
  void expandDivision(MachineInstr &MI);
  void expandHighProduct(MachineInstr &MI);

  MachineFunction &MF;
  const TargetSubtargetInfo &ST;
  MachineIRBuilder B;
  RuleControl Rules;
  ValueFacts Facts;
  bool Changed = false;
};

class ExpansionPass : public GlobalISelPass {
public:
  static inline char ID = 0;
  ExpansionPass() : GlobalISelPass(ID) {}

private:
  bool run(MachineFunction &MF) override { return Expander(MF).run(); }
};
} // namespace

static const RegisterPass<ExpansionPass> Registration("burnish-expansions",
                                                      "Burnish expansions");

bool Expander::run() {
  if (Rules.isOptimizing() && ST.hasFeature(AMDGPU::FeatureGfx9Insts))
    for (MachineBasicBlock &MBB : MF)
      for (MachineInstr &MI : make_early_inc_range(MBB))
        expand(MI);
  return Changed;
}

bool Expander::fires(StringRef Rule, MachineInstr &MI) {
  if (!Rules.fires(Rule, MI))
    return false;
  B.setInstrAndDebugLoc(MI);
  return Changed = true;
}

void Expander::expand(MachineInstr &MI) {
  auto Type = [&] { return B.getMRI()->getType(MI.getOperand(0).getReg()); };
  switch (MI.getOpcode()) {
  case G_UDIV:
  case G_UREM:
  case G_UDIVREM:
  case G_SDIV:
  case G_SREM:
  case G_SDIVREM:
    if (Type() == S64 && fires("wide_division_to_fused_steps", MI))
      expandDivision(MI);
    break;
  case G_FDIV:
    if (Type().getScalarType() == S16 &&
        ST.hasFeature(AMDGPU::FeatureMadMacF32Insts) &&
        fires("half_division_to_fused_steps", MI))
      expandDivision(MI);
    break;
  case G_UMULH:
    if (Type() == S64 && fires("wide_high_product_to_mad64", MI))
      expandHighProduct(MI);
    break;
  default:
    break;
  }
}

/// Has the stock legalizer take one step, and gives the instructions it made.
SmallVector<MachineInstr *> Expander::legalizeOnce(MachineInstr &MI) {
  MachineBasicBlock &MBB = *MI.getParent();
  MachineInstr *Before = MI.getPrevNode();
  auto After = std::next(MI.getIterator());
  GISelObserverWrapper Nobody;
  LostDebugLocObserver Locations("burnish-expansions");
  LegalizerHelper(MF, Nobody, B).legalizeInstrStep(MI, Locations);
  return to_vector(make_pointer_range(make_range(
      Before ? std::next(Before->getIterator()) : MBB.instr_begin(), After)));
}

// Stock would split each multiply-add again, for the sake of denormals.
void Expander::expandDivision(MachineInstr &MI) {
  bool IsInteger = MI.getOpcode() != G_FDIV;
  for (MachineInstr *Step : legalizeOnce(MI)) {
    if (Step->getOpcode() == G_FDIV) {
      // One lane of a vector.
      expandDivision(*Step);
    } else if (Step->getOpcode() != G_FMAD) {
      expand(*Step);
    } else if (IsInteger) {
      Step->setDesc(B.getTII().get(G_FMA));
    } else {
      B.setInstrAndDebugLoc(*Step);
      auto Mad = B.buildIntrinsic(Intrinsic::amdgcn_fmad_ftz,
                                  Step->getOperand(0).getReg());
      for (const MachineOperand &Input : Step->uses())
        Mad.add(Input);
      Step->eraseFromParent();
    }
  }
}

// No sum of a 32-bit product and a 32-bit value can carry, so unlike stock's
// this sequence counts no carries.
void Expander::expandHighProduct(MachineInstr &MI) {
  auto [Result, X, Y] = MI.getFirst3Regs();
  if (Facts.unsignedBits(X) <= 32)
    std::swap(X, Y);
  auto Mad = [&](Register P, Register Q, Register Addend) {
    return B.buildInstr(AMDGPU::G_AMDGPU_MAD_U64_U32, {S64, S1}, {P, Q, Addend})
        .getReg(0);
  };
  auto Extend = [&](Register Half) { return B.buildZExt(S64, Half).getReg(0); };
  auto Xs = B.buildUnmerge(S32, X);
  auto Ys = B.buildUnmerge(S32, Y);
  auto Lowest = B.buildUMulH(S32, Xs.getReg(0), Ys.getReg(0));
  auto Middle = B.buildUnmerge(
      S32, Mad(Xs.getReg(1), Ys.getReg(0), Extend(Lowest.getReg(0))));
  Register High = Extend(Middle.getReg(1));
  if (Facts.unsignedBits(Y) > 32) {
    auto Other = B.buildUnmerge(
        S32, Mad(Xs.getReg(0), Ys.getReg(1), Extend(Middle.getReg(0))));
    High = Mad(Xs.getReg(1), Ys.getReg(1), High);
    High = B.buildAdd(S64, High, Extend(Other.getReg(1))).getReg(0);
  }
  B.buildCopy(Result, High);
  MI.eraseFromParent();
}
