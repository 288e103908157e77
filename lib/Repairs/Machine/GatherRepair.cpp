// On gfx8.1 and gfx9 a gather of 16-bit texels fills two registers, but the
// hardware counts four as its result (docs/hardware/errata.md). Stock's
// selector reserves only two. No pattern can name an image instruction, so this
// is a pass.

#include "Core/LateRulePass.h"
#include "Hardware/AMDGPU.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"

using namespace burnish;

/// The form of \p MI with a result of four registers, if it is a gather into
/// two.
static const MCInstrDesc *findWideGather(const MachineInstr &MI,
                                         const TargetInstrInfo &TII) {
  auto [Operation, Address] = opcodeName(MI).split("_V2_");
  if (!Operation.starts_with("IMAGE_GATHER4") || !Address.starts_with("V"))
    return nullptr;
  std::string Name = (Operation + "_V4_" + Address).str();
  for (unsigned Opcode : seq(TII.getNumOpcodes()))
    if (TII.getName(Opcode) == Name)
      return &TII.get(Opcode);
  return nullptr;
}

namespace {
class GatherRepair : public LateRulePass {
public:
  static inline char ID = 0;
  GatherRepair() : LateRulePass(ID, "half_gather_to_four_registers") {}

private:
  void repair(MachineFunction &MF) override;
};
} // namespace

void GatherRepair::repair(MachineFunction &MF) {
  const TargetSubtargetInfo &ST = MF.getSubtarget();
  if (!ST.hasFeature(AMDGPU::FeatureImageGather4D16Bug))
    return;
  const TargetInstrInfo &TII = *ST.getInstrInfo();
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB) {
      const MCInstrDesc *Gather = findWideGather(MI, TII);
      if (!Gather)
        continue;
      MachineOperand &Result = MI.getOperand(0);
      Register Wide = MF.getRegInfo().createVirtualRegister(
          ST.getRegisterInfo()->getRegClass(AMDGPU::VReg_128RegClassID));
      BuildMI(MBB, std::next(MI.getIterator()), MI.getDebugLoc(),
              TII.get(TargetOpcode::COPY), Result.getReg())
          .addReg(Wide, {}, AMDGPU::sub0_sub1);
      MI.setDesc(*Gather);
      Result.setReg(Wide);
      report(MI);
    }
}

static const RegisterPass<GatherRepair>
    RegisterGatherRepair("burnish-gather-repair", "Burnish gather repair");
