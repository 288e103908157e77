// machine-sink, machinelicm and machine-cse move a vector instruction to where
// other lanes are on, unless it is marked convergent. Several that read other
// lanes lack the mark. A read of EXEC_LO holds them in place as well, since the
// passes overlook only that of EXEC.

#include "Core/LateRulePass.h"
#include "Hardware/AMDGPU.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"

using namespace burnish;

static bool readsOtherLanes(const MachineInstr &MI) {
  StringRef Name = opcodeName(MI);
  return Name.consume_front("V_") &&
         (Name.starts_with("MOV_B32_dpp8") || Name.starts_with("PERMLANE") ||
          Name.starts_with("WMMA") || Name.starts_with("MFMA"));
}

namespace {
class ConvergenceRepair : public LateRulePass {
public:
  static inline char ID = 0;
  ConvergenceRepair() : LateRulePass(ID, "lane_reader_to_pinned") {}

private:
  void repair(MachineFunction &MF) override {
    for (MachineBasicBlock &MBB : MF)
      for (MachineInstr &MI : MBB)
        if (!MI.getDesc().isConvergent() && readsOtherLanes(MI)) {
          MachineInstrBuilder(MF, MI).addReg(AMDGPU::EXEC_LO,
                                             RegState::Implicit);
          report(MI);
        }
  }
};
} // namespace

static const RegisterPass<ConvergenceRepair>
    RegisterConvergenceRepair("burnish-convergence-repair",
                              "Burnish convergence repair");
