// gcn-create-vopd pairs some neighbours that the hardware must not issue
// together; see docs/hardware/hazards.md. One pass puts a marker between them,
// and another takes it out after the pairing.

#include "Core/LateRulePass.h"
#include "Hardware/DualIssue.h"
#include "Hardware/LaneMasks.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"

using namespace burnish;

static bool mayLoseInterlock(const MachineInstr &X, const MachineInstr &Y) {
  const TargetRegisterInfo &TRI = *X.getMF()->getSubtarget().getRegisterInfo();
  auto Parity = [&](Port P, const MachineInstr &MI) -> std::optional<unsigned> {
    if (const MachineOperand *MO = operandOn(P, MI))
      return TRI.getEncodingValue(MO->getReg()) % 2;
    return std::nullopt;
  };
  auto SameParity = [&](Port P) {
    return Parity(P, X) && Parity(P, X) == Parity(P, Y);
  };
  // Results of one parity are never paired.
  return dualRole(X) != DualRole::None && dualRole(Y) != DualRole::None &&
         !SameParity(Port::Result) &&
         (SameParity(Port::First) || SameParity(Port::Second));
}

/// Whether a pair might have \p Second as its first half, which then destroys
/// an input of the other.
static bool mayOverwriteEarly(const MachineInstr &First,
                              const MachineInstr &Second) {
  const TargetSubtargetInfo &ST = First.getMF()->getSubtarget();
  // gfx1250 pairs many more operations.
  bool MayTurn = ST.hasFeature(AMDGPU::FeatureGfx1250Insts)
                     ? dualRole(First) != DualRole::Either &&
                           opcodeName(First).starts_with("V_") &&
                           opcodeName(Second).starts_with("V_")
                     : dualRole(First) == DualRole::SecondOnly &&
                           dualRole(Second) == DualRole::Either;
  return MayTurn &&
         any_of(First.explicit_uses(), [&](const MachineOperand &MO) {
           return MO.isReg() &&
                  Second.modifiesRegister(MO.getReg(), ST.getRegisterInfo());
         });
}

namespace {
class DualIssueRepair : public GlobalISelPass {
public:
  static inline char ID = 0;
  DualIssueRepair() : GlobalISelPass(ID) {}

private:
  bool run(MachineFunction &MF) override;
};

class DualIssueCleanup : public GlobalISelPass {
public:
  static inline char ID = 0;
  DualIssueCleanup() : GlobalISelPass(ID) {}

private:
  bool run(MachineFunction &MF) override;
};
} // namespace

bool DualIssueRepair::run(MachineFunction &MF) {
  const TargetSubtargetInfo &ST = MF.getSubtarget();
  if (!MF.getProperties().hasSelected() || waveSize(ST) != 32 ||
      !ST.hasFeature(AMDGPU::FeatureVopd) ||
      MF.getTarget().getOptLevel() == CodeGenOptLevel::None)
    return false;
  RuleControl Rules(MF);
  auto MustPart = [&](const MachineInstr &First, const MachineInstr &Second) {
    return (needsInputsOfEachParity(ST) && mayLoseInterlock(First, Second) &&
            Rules.fires("same_parity_pair_to_single_issue", Second)) ||
           (mayOverwriteEarly(First, Second) &&
            Rules.fires("overwriting_pair_to_single_issue", Second));
  };
  bool Changed = false;
  for (MachineBasicBlock &MBB : MF) {
    const MachineInstr *Before = nullptr;
    for (MachineInstr &MI : instructionsWithoutDebug(MBB.begin(), MBB.end())) {
      if (Before && MustPart(*Before, MI)) {
        BuildMI(MBB, MI, DebugLoc(),
                ST.getInstrInfo()->get(TargetOpcode::KILL));
        Changed = true;
      }
      Before = &MI;
    }
  }
  return Changed;
}

bool DualIssueCleanup::run(MachineFunction &MF) {
  bool Changed = false;
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : make_early_inc_range(MBB))
      if (MI.isKill() && MI.getNumOperands() == 0) {
        MI.eraseFromParent();
        Changed = true;
      }
  return Changed;
}

static const RegisterPass<DualIssueRepair>
    RegisterDualIssueRepair("burnish-dual-issue-repair",
                            "Burnish dual issue repair");
static const RegisterPass<DualIssueCleanup>
    RegisterDualIssueCleanup("burnish-dual-issue-cleanup",
                             "Burnish dual issue cleanup");
