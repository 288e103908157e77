// -burnish-verify-banks. It shares no reasoning with the planner: it asks
// LLVM's uniformity analysis about the function as bank selection left it.

#include "Analysis/DivergentControl.h"
#include "Analysis/Uniformity.h"
#include "Core/GlobalISelPass.h"
#include "Hardware/Banks.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/Support/CommandLine.h"

using namespace burnish;

static cl::opt<bool> VerifyBanks(
    "burnish-verify-banks",
    cl::desc("Stop if bank selection leaves a divergent value in an SGPR"));

static bool castsUndefined(const MachineInstr &MI,
                           const MachineRegisterInfo &MRI) {
  if (!isa<GCastOp, GFreeze>(MI))
    return false;
  const MachineInstr &Source = *MRI.getVRegDef(MI.getOperand(1).getReg());
  return isa<GImplicitDef>(Source) || castsUndefined(Source, MRI);
}

static void verifyBanks(MachineFunction &MF) {
  // The analysis takes a scalar bank for proof of uniformity, so hide them.
  MachineRegisterInfo &MRI = MF.getRegInfo();
  const RegisterBank &SGPR = bank(MF, AMDGPU::SGPRRegBankID);
  SmallVector<Register> Scalars;
  for (unsigned I = 0; I < MRI.getNumVirtRegs(); ++I) {
    Register Reg = Register::index2VirtReg(I);
    if (MRI.getRegBankOrNull(Reg) == &SGPR) {
      Scalars.push_back(Reg);
      MRI.setRegClassOrRegBank(Reg, nullptr);
    }
  }
  // It also takes any selected phi of lane masks for divergent, and knows that
  // a phi may ignore an undefined input only if no cast hides that.
  const TargetInstrInfo &TII = *MF.getSubtarget().getInstrInfo();
  SmallVector<std::pair<MachineInstr *, unsigned>> Disguised;
  auto Disguise = [&](MachineInstr &MI, unsigned Opcode) {
    Disguised.emplace_back(&MI, MI.getOpcode());
    MI.setDesc(TII.get(Opcode));
  };
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB) {
      if (MI.getOpcode() == TargetOpcode::PHI)
        Disguise(MI, TargetOpcode::G_PHI);
      else if (castsUndefined(MI, MRI))
        Disguise(MI, TargetOpcode::G_IMPLICIT_DEF);
    }
  Uniformity Values(MF);
  Values.compute();
  for (auto [MI, Opcode] : Disguised)
    MI->setDesc(TII.get(Opcode));
  for (Register Reg : Scalars)
    MRI.setRegBank(Reg, SGPR);

  DenseSet<Register> Masks = findControlMasks(MF);
  for (Register Reg : Scalars) {
    if (!Values.isDivergent(Reg) || Masks.contains(Reg))
      continue;
    std::string Text;
    raw_string_ostream(Text) << *MRI.getVRegDef(Reg);
    MF.getFunction().getContext().emitError(
        "-burnish-verify-banks: in " + MF.getName() +
        ", an SGPR holds the divergent value " + StringRef(Text).trim());
    return;
  }
}

namespace {
class BankVerifier : public GlobalISelPass {
public:
  static inline char ID = 0;
  BankVerifier() : GlobalISelPass(ID) {}

private:
  bool run(MachineFunction &MF) override {
    if (VerifyBanks)
      verifyBanks(MF);
    return false;
  }
};
} // namespace

static const RegisterPass<BankVerifier>
    RegisterBankVerifier("burnish-bank-verifier", "Burnish bank verifier");
