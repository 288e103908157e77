// Operations, most of them wide, that the stock legalizer cannot split or
// lowers wrongly. Stock's own combiner makes many, so this pass runs between
// the two.

#include "Plugin/GlobalISelPass.h"
#include "Plugin/RuleControl.h"
#include "llvm/CodeGen/GlobalISel/GISelChangeObserver.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/CodeGen/GlobalISel/LegalizerHelper.h"
#include "llvm/CodeGen/GlobalISel/MachineIRBuilder.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

/// The rule of td/EarlyRepairs.td that \p MI needs, if any.
static StringRef ruleFor(const MachineInstr &MI,
                         const MachineRegisterInfo &MRI) {
  auto Bits = [&] {
    return MRI.getType(MI.getOperand(0).getReg()).getScalarSizeInBits();
  };
  bool IsSigned = MI.getOpcode() == G_SMULH || MI.getOpcode() == G_SMULO;
  switch (MI.getOpcode()) {
  case G_SEXTLOAD:
  case G_ZEXTLOAD:
    return Bits() > 32 && Bits() != 64 ? "wide_extending_load_to_load" : "";
  case G_FMINIMUM:
  case G_FMAXIMUM:
    return MI.getFlag(MachineInstr::FmNoNans) ||
                   MI.getMF()->getSubtarget().hasFeature(
                       AMDGPU::FeatureIeeeMinimumMaximumInsts) ||
                   isa<GFreeze>(MRI.getVRegDef(MI.getOperand(1).getReg()))
               ? ""
               : "first_extreme_input_to_opaque";
  case G_LOAD:
  case G_STORE: {
    LLT Ty = MRI.getType(MI.getOperand(0).getReg());
    return Ty.isVector() && !isPowerOf2_32(Bits()) && Bits() % 32 != 0
               ? "odd_vector_access_to_integer"
               : "";
  }
  // The legalizer would count in 32 bits, and then extend.
  case G_CTLZ:
  case G_CTLZ_ZERO_UNDEF:
  case G_CTTZ:
  case G_CTTZ_ZERO_UNDEF:
  case G_CTPOP:
  case G_SEXT:
  case G_ZEXT:
    return Bits() > 32 && Bits() % 32 != 0 ? "odd_extension_to_truncation" : "";
  case G_SMULH:
  case G_UMULH:
  case G_SMULO:
  case G_UMULO:
    return Bits() > 32 && (IsSigned || !isPowerOf2_32(Bits()))
               ? "wide_high_half_to_unsigned"
               : "";
  default:
    return "";
  }
}

static void expandLoad(MachineIRBuilder &B, const GExtLoad &Load) {
  auto Plain = B.buildLoad(LLT::scalar(Load.getMemSizeInBits().getValue()),
                           Load.getPointerReg(), Load.getMMO());
  B.buildInstr(isa<GSExtLoad>(Load) ? G_SEXT : G_ZEXT, {Load.getDstReg()},
               {Plain});
}

static void expandExtension(MachineIRBuilder &B, const MachineInstr &MI) {
  auto [Result, Ty, X, XTy] = MI.getFirst2RegLLTs();
  LLT Wide = Ty.changeElementSize(PowerOf2Ceil(Ty.getScalarSizeInBits()));
  B.buildTrunc(Result, B.buildInstr(MI.getOpcode(), {Wide}, {X}));
}

static void expandHighHalf(MachineIRBuilder &B, const MachineInstr &MI) {
  auto [Result, X, Y] = MI.getFirst3Regs();
  bool IsSigned = MI.getOpcode() == G_SMULH;
  LLT Ty = B.getMRI()->getType(Result);
  unsigned Bits = Ty.getScalarSizeInBits(), WideBits = PowerOf2Ceil(Bits);
  LLT Wide = Ty.changeElementSize(WideBits);
  if (Wide != Ty) {
    // With one factor at the top, the high half begins where it should.
    X = B.buildShl(Wide, B.buildAnyExt(Wide, X),
                   B.buildConstant(Wide, WideBits - Bits))
            .getReg(0);
    Y = B.buildInstr(IsSigned ? G_SEXT : G_ZEXT, {Wide}, {Y}).getReg(0);
  }
  auto High = B.buildUMulH(Wide, X, Y);
  if (IsSigned) {
    auto Top = B.buildConstant(Wide, WideBits - 1);
    for (auto [Factor, Other] : {std::pair(X, Y), std::pair(Y, X)})
      High = B.buildSub(
          Wide, High, B.buildAnd(Wide, B.buildAShr(Wide, Factor, Top), Other));
  }
  B.buildZExtOrTrunc(Result, High);
}

static void expand(MachineInstr &MI) {
  MachineIRBuilder B(MI);
  GISelObserverWrapper Nobody;
  LegalizerHelper Helper(B.getMF(), Nobody, B);
  LLT Ty = B.getMRI()->getType(MI.getOperand(0).getReg());
  if (MI.getOpcode() == G_FMINIMUM || MI.getOpcode() == G_FMAXIMUM) {
    MI.getOperand(1).setReg(B.buildFreeze(Ty, MI.getOperand(1)).getReg(0));
    return;
  }
  if (isa<GLoad, GStore>(MI)) {
    Helper.bitcast(MI, 0, LLT::scalar(Ty.getSizeInBits()));
    return;
  }
  if (MI.getNumDefs() == 2) {
    // LLVM's expansion takes a vector's size for that of its elements.
    if (Ty.isVector())
      Helper.fewerElementsVector(MI, 0, Ty.getElementType());
    else
      Helper.lower(MI, 0, LLT());
    return;
  }
  if (auto *Load = dyn_cast<GExtLoad>(&MI))
    expandLoad(B, *Load);
  else if (isa<GCastOp>(MI))
    expandExtension(B, MI);
  else if (MI.getOpcode() == G_SMULH || MI.getOpcode() == G_UMULH)
    expandHighHalf(B, MI);
  else
    B.buildZExt(MI.getOperand(0),
                B.buildInstr(MI.getOpcode(), {Ty.changeElementSize(32)},
                             {MI.getOperand(1)}));
  MI.eraseFromParent();
}

namespace {
class WideRepair : public GlobalISelPass {
public:
  static inline char ID = 0;
  WideRepair() : GlobalISelPass(ID) {}

private:
  bool run(MachineFunction &MF) override;
};
} // namespace

bool WideRepair::run(MachineFunction &MF) {
  RuleControl Rules(MF);
  bool Changed = false;
  for (MachineBasicBlock &MBB : MF)
    for (auto Next = MBB.begin(); Next != MBB.end();) {
      MachineInstr &MI = *Next;
      StringRef Rule = ruleFor(MI, MF.getRegInfo());
      if (Rule.empty() || !Rules.fires(Rule, MI)) {
        ++Next;
        continue;
      }
      Changed = true;
      MachineInstr *Before = MI.getPrevNode();
      expand(MI);
      // A checked product has left a high half behind.
      Next = Before ? std::next(Before->getIterator()) : MBB.instr_begin();
    }
  return Changed;
}

static const RegisterPass<WideRepair> Registration("burnish-wide-repair",
                                                   "Burnish wide repair");
