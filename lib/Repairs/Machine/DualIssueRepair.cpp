// gcn-create-vopd pairs two neighbours if their inputs lie in different banks.
// On gfx11 they must also differ in parity, or one may be read before it has
// been written; see docs/hardware/hazards.md. One pass puts a marker between
// such neighbours, and another takes it out after the pairing.

#include "Core/LateRulePass.h"
#include "Hardware/LaneMasks.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"

using namespace burnish;

static bool canIssueInPair(const MachineInstr &MI) {
  using namespace AMDGPU;
  return is_contained({V_MOV_B32_e32, V_CNDMASK_B32_e32, V_ADD_F32_e32,
                       V_SUB_F32_e32, V_SUBREV_F32_e32, V_MUL_F32_e32,
                       V_MUL_LEGACY_F32_e32, V_MIN_F32_e32, V_MAX_F32_e32,
                       V_FMAC_F32_e32, V_FMAAK_F32, V_FMAMK_F32,
                       V_DOT2C_F32_F16_e32, V_DOT2C_F32_BF16_e32, V_ADD_U32_e32,
                       V_LSHLREV_B32_e32, V_AND_B32_e32},
                      MI.getOpcode());
}

/// The number of the VGPR in field \p Field of \p MI: its result, then each
/// input.
static std::optional<unsigned> vgprNumber(const MachineInstr &MI,
                                          unsigned Field) {
  // The constant of v_fmamk comes before its second input.
  if (Field == 2 && MI.getOpcode() == AMDGPU::V_FMAMK_F32)
    ++Field;
  const TargetRegisterInfo &TRI = *MI.getMF()->getSubtarget().getRegisterInfo();
  if (Field >= MI.getNumExplicitOperands() || !MI.getOperand(Field).isReg())
    return std::nullopt;
  Register Reg = MI.getOperand(Field).getReg();
  if (!TRI.getRegClass(AMDGPU::VGPR_32RegClassID)->contains(Reg))
    return std::nullopt;
  return TRI.getEncodingValue(Reg);
}

static bool mayLoseInterlock(const MachineInstr &X, const MachineInstr &Y) {
  auto SameParity = [&](unsigned Field) {
    std::optional<unsigned> A = vgprNumber(X, Field), B = vgprNumber(Y, Field);
    return A && B && *A % 2 == *B % 2;
  };
  // Results of one parity are never paired.
  return canIssueInPair(X) && canIssueInPair(Y) && !SameParity(0) &&
         (SameParity(1) || SameParity(2));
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
  if (!ST.hasFeature(AMDGPU::FeatureGfx11Insts) ||
      ST.hasFeature(AMDGPU::FeatureGfx12Insts) || waveSize(ST) != 32 ||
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
