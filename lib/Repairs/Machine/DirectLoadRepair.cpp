// A load from global memory into LDS adds its offset to both addresses.
// si-load-store-opt moves a constant from the global address into that offset,
// as for any load. It does not look through a copy, so this pass, which runs
// just before it, makes one.

#include "Core/LateRulePass.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"

using namespace burnish;

/// The 64-bit global address of \p MI, if it moves data to or from LDS.
static MachineOperand *findGlobalAddress(MachineInstr &MI) {
  StringRef Name = opcodeName(MI);
  if ((!Name.starts_with("GLOBAL_") && !Name.starts_with("CLUSTER_")) ||
      !Name.contains("_LDS") || Name.contains("_SADDR"))
    return nullptr;
  const MachineRegisterInfo &MRI = MI.getMF()->getRegInfo();
  for (MachineOperand &Use : MI.explicit_uses())
    if (Use.isReg() && Use.getReg().isVirtual() && !Use.getSubReg() &&
        MRI.getTargetRegisterInfo()->getRegSizeInBits(Use.getReg(), MRI) == 64)
      return &Use;
  return nullptr;
}

namespace {
class DirectLoadRepair : public LateRulePass {
public:
  static inline char ID = 0;
  DirectLoadRepair() : LateRulePass(ID, "direct_load_address_to_copy") {}

private:
  void repair(MachineFunction &MF) override;
};
} // namespace

void DirectLoadRepair::repair(MachineFunction &MF) {
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB)
      if (MachineOperand *Address = findGlobalAddress(MI)) {
        Register Own = MF.getRegInfo().cloneVirtualRegister(Address->getReg());
        BuildMI(MBB, MI, MI.getDebugLoc(),
                MF.getSubtarget().getInstrInfo()->get(TargetOpcode::COPY), Own)
            .addReg(Address->getReg());
        Address->setReg(Own);
        report(MI);
      }
}

static const RegisterPass<DirectLoadRepair>
    RegisterDirectLoadRepair("burnish-direct-load-repair",
                             "Burnish direct load repair");
