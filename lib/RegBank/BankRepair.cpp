// Runs straight after stock bank selection. No instruction copies a VGPR to an
// SGPR, so each such copy, the planner's or stock's own, becomes readfirstlane.
// It also readies the constants that stock's next combiner makes medians of.

#include "Analysis/Definitions.h"
#include "Plugin/GlobalISelPass.h"
#include "Plugin/RuleControl.h"
#include "RegBank/Banks.h"
#include "llvm/CodeGen/GlobalISel/MachineIRBuilder.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Support/CommandLine.h"

using namespace burnish;

static cl::opt<bool> VerifyBanks(
    "burnish-verify-banks",
    cl::desc("Stop if bank selection leaves a divergent value in an SGPR"));

static Register buildReadFirstLane(MachineIRBuilder &B, Register Value) {
  MachineRegisterInfo &MRI = *B.getMRI();
  auto In = [&](unsigned BankID, LLT Ty) {
    return MachineRegisterInfo::VRegAttrs{&bank(B.getMF(), BankID), Ty};
  };
  auto Scalar = [&](LLT Ty) { return In(AMDGPU::SGPRRegBankID, Ty); };
  auto Vector = [&](LLT Ty) { return In(AMDGPU::VGPRRegBankID, Ty); };

  LLT Ty = MRI.getType(Value);
  unsigned Size = Ty.getSizeInBits();
  if (!isInBank(B.getMF(), Value, AMDGPU::VGPRRegBankID))
    Value = B.buildCopy(Vector(Ty), Value).getReg(0);
  if (Ty == S32)
    return B.buildIntrinsic(Intrinsic::amdgcn_readfirstlane, {Scalar(S32)})
        .addUse(Value)
        .getReg(0);
  if (Size < 32) {
    Register Wide = B.buildAnyExt(Vector(S32), Value).getReg(0);
    return B.buildTrunc(Scalar(Ty), buildReadFirstLane(B, Wide)).getReg(0);
  }
  if (Ty.isPointer() || (Ty.isVector() && Ty.getElementType() != S32)) {
    Register Bits = B.buildCast(Vector(LLT::scalar(Size)), Value).getReg(0);
    return B.buildCast(Scalar(Ty), buildReadFirstLane(B, Bits)).getReg(0);
  }
  SmallVector<Register> Pieces;
  for (const MachineOperand &Piece : B.buildUnmerge(Vector(S32), Value)->defs())
    Pieces.push_back(buildReadFirstLane(B, Piece.getReg()));
  return B.buildMergeLikeInstr(Scalar(Ty), Pieces).getReg(0);
}

static bool copiesVectorToScalar(const MachineInstr &MI) {
  if (!MI.isCopy())
    return false;
  const MachineFunction &MF = *MI.getMF();
  Register Source = MI.getOperand(1).getReg();
  return isReadable(MF.getRegInfo().getType(Source)) && !isScalar(MF, Source) &&
         isScalar(MF, MI.getOperand(0).getReg());
}

/// A readfirstlane gives one definite value, as a freeze does.
static void dropFreeze(MachineRegisterInfo &MRI, Register Read) {
  if (!Read.isVirtual() || !MRI.hasOneNonDBGUse(Read))
    return;
  MachineInstr &User = *MRI.use_instr_nodbg_begin(Read);
  if (User.getOpcode() == TargetOpcode::G_FREEZE)
    User.setDesc(
        User.getMF()->getSubtarget().getInstrInfo()->get(TargetOpcode::COPY));
}

/// The copy by which \p Bound of a minimum or a maximum reads a scalar
/// constant, if another block has a copy of that too.
static MachineInstr *findSharedBound(const MachineOperand &Bound) {
  using namespace TargetOpcode;
  const MachineInstr &MI = *Bound.getParent();
  const MachineRegisterInfo &MRI = MI.getMF()->getRegInfo();
  if (!is_contained({G_SMIN, G_SMAX, G_UMIN, G_UMAX, G_FMINNUM, G_FMAXNUM,
                     G_FMINNUM_IEEE, G_FMAXNUM_IEEE},
                    MI.getOpcode()))
    return nullptr;
  MachineInstr *Copy = MRI.getVRegDef(Bound.getReg());
  Register Constant =
      Copy->isCopy() ? skipCopies(Bound.getReg(), MRI) : Register();
  if (!Constant.isVirtual() || !isScalar(*MI.getMF(), Constant) ||
      !is_contained({G_CONSTANT, G_FCONSTANT},
                    MRI.getVRegDef(Constant)->getOpcode()))
    return nullptr;
  // Stock takes the first copy that it finds.
  for (const MachineInstr &User : MRI.use_nodbg_instructions(Constant))
    if (User.isCopy() && !isScalar(*MI.getMF(), User.getOperand(0).getReg()))
      return User.getParent() == Copy->getParent() ? nullptr : Copy;
  return nullptr;
}

static void giveOwnConstant(MachineInstr &Copy) {
  MachineIRBuilder B(Copy);
  MachineRegisterInfo &MRI = *B.getMRI();
  MachineOperand &Source = Copy.getOperand(1);
  const MachineInstr &Constant = *findDefinition(Source.getReg(), MRI);
  Source.setReg(MRI.cloneVirtualRegister(Constant.getOperand(0).getReg()));
  B.buildInstr(Constant.getOpcode())
      .addDef(Source.getReg())
      .add(Constant.getOperand(1));
}

namespace {
class BankRepair : public GlobalISelPass {
public:
  static inline char ID = 0;
  BankRepair() : GlobalISelPass(ID) {}

private:
  bool run(MachineFunction &MF) override {
    RuleControl Rules(MF);
    bool Changed = false;
    for (MachineBasicBlock &MBB : MF)
      for (MachineInstr &MI : MBB) {
        for (const MachineOperand &Use : MI.all_uses())
          if (MachineInstr *Copy = findSharedBound(Use);
              Copy && Rules.fires("shared_bound_to_own_constant", MI)) {
            giveOwnConstant(*Copy);
            Changed = true;
          }
        if (!copiesVectorToScalar(MI) ||
            !Rules.fires("vector_copy_to_readfirstlane", MI))
          continue;
        MachineIRBuilder B(MI);
        MachineOperand &Source = MI.getOperand(1);
        Source.setReg(buildReadFirstLane(B, Source.getReg()));
        dropFreeze(MF.getRegInfo(), MI.getOperand(0).getReg());
        Changed = true;
      }
    if (VerifyBanks)
      verifyBanks(MF);
    return Changed;
  }
};
} // namespace

static const RegisterPass<BankRepair> Registration("burnish-bank-repair",
                                                   "Burnish bank repair");
