// gcn-create-vopd pairs two neighbours if their inputs lie in different banks.
// On gfx11 they must also differ in parity, or one may be read before it has
// been written; see docs/hardware/hazards.md. One pass puts a marker between
// such neighbours, and another takes it out after the pairing.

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

namespace {
class DualIssueRepair : public LateRulePass {
public:
  static inline char ID = 0;
  DualIssueRepair() : LateRulePass(ID, "same_parity_pair_to_single_issue") {}

private:
  void repair(MachineFunction &MF) override;
};

class DualIssueCleanup : public GlobalISelPass {
public:
  static inline char ID = 0;
  DualIssueCleanup() : GlobalISelPass(ID) {}

private:
  bool run(MachineFunction &MF) override;
};
} // namespace

void DualIssueRepair::repair(MachineFunction &MF) {
  const TargetSubtargetInfo &ST = MF.getSubtarget();
  if (!needsInputsOfEachParity(ST) || waveSize(ST) != 32 ||
      MF.getTarget().getOptLevel() == CodeGenOptLevel::None)
    return;
  for (MachineBasicBlock &MBB : MF) {
    const MachineInstr *Before = nullptr;
    for (MachineInstr &MI : instructionsWithoutDebug(MBB.begin(), MBB.end())) {
      if (Before && mayLoseInterlock(*Before, MI)) {
        BuildMI(MBB, MI, DebugLoc(),
                ST.getInstrInfo()->get(TargetOpcode::KILL));
        report(MI);
      }
      Before = &MI;
    }
  }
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
