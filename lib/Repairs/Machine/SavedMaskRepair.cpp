// si-optimize-exec-masking-pre-ra has the one reader of a copy of EXEC read
// EXEC itself, even if EXEC has changed in between. A short shader then keeps
// its helper lanes on. This pass runs before it, and has such a copy read
// twice.

#include "Core/LateRulePass.h"
#include "Hardware/AMDGPU.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

using namespace burnish;

/// The one reader of \p Copy, if it is in the same block and may find another
/// EXEC there.
static MachineInstr *findLateReader(MachineInstr &Copy) {
  MachineBasicBlock &MBB = *Copy.getParent();
  const MachineRegisterInfo &MRI = MBB.getParent()->getRegInfo();
  Register Saved = Copy.getOperand(0).getReg();
  MachineInstr *Reader =
      Saved.isVirtual() ? MRI.getOneNonDBGUser(Saved) : nullptr;
  if (!Reader || Reader->getParent() != &MBB)
    return nullptr;
  for (MachineInstr &MI :
       make_range(std::next(Copy.getIterator()), MBB.instr_end())) {
    if (&MI == Reader)
      return nullptr;
    if (MI.modifiesRegister(AMDGPU::EXEC, MRI.getTargetRegisterInfo()))
      break;
  }
  return Reader;
}

namespace {
class SavedMaskRepair : public LateRulePass {
public:
  static inline char ID = 0;
  SavedMaskRepair() : LateRulePass(ID, "saved_mask_to_read_twice") {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesAll();
    LateRulePass::getAnalysisUsage(AU);
  }

private:
  void repair(MachineFunction &MF) override {
    for (MachineBasicBlock &MBB : MF)
      for (MachineInstr &MI : MBB) {
        if (!MI.isFullCopy() || !is_contained({AMDGPU::EXEC, AMDGPU::EXEC_LO},
                                              MI.getOperand(1).getReg().id()))
          continue;
        if (MachineInstr *Reader = findLateReader(MI)) {
          MachineInstrBuilder(MF, Reader)
              .addReg(MI.getOperand(0).getReg(), RegState::Implicit);
          report(MI);
        }
      }
  }
};
} // namespace

static const RegisterPass<SavedMaskRepair>
    RegisterSavedMaskRepair("burnish-saved-mask-repair",
                            "Burnish saved mask repair");
