// A release writes the L2 cache back, and must wait for that before its store.
// si-insert-waitcnts does not count buffer_wbl2, and so deletes the wait if
// nothing else is pending. This pass runs just before it, and adds one that it
// has to keep.

#include "Core/LateRulePass.h"
#include "Hardware/Waits.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"

using namespace burnish;

namespace {
class WriteBackRepair : public LateRulePass {
public:
  static inline char ID = 0;
  WriteBackRepair() : LateRulePass(ID, "write_back_to_awaited") {}

private:
  void repair(MachineFunction &MF) override;
};
} // namespace

void WriteBackRepair::repair(MachineFunction &MF) {
  const TargetSubtargetInfo &ST = MF.getSubtarget();
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB)
      if (MI.getOpcode() == AMDGPU::BUFFER_WBL2) {
        BuildMI(MBB, std::next(MI.getIterator()), MI.getDebugLoc(),
                ST.getInstrInfo()->get(AMDGPU::S_WAITCNT))
            .addImm(waitForVectorMemory(ST));
        report(MI);
      }
}

static const RegisterPass<WriteBackRepair>
    RegisterWriteBackRepair("burnish-write-back-repair",
                            "Burnish write-back repair");
