// Two faults of copies of EXEC, for a pass between si-wqm and
// si-optimize-exec-masking-pre-ra. The first may switch modes after an if or a
// waterfall loop has saved its lanes, and the join then restores the wrong
// ones. The second has the one reader of a copy read EXEC itself, even if EXEC
// has changed in between.

#include "Core/GlobalISelPass.h"
#include "Core/RuleControl.h"
#include "Hardware/LaneMasks.h"
#include "llvm/CodeGen/LiveIntervals.h"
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

static bool movesMask(const MachineInstr &MI) {
  using namespace AMDGPU;
  return MI.isFullCopy() ||
         is_contained({S_MOV_B32, S_MOV_B64, S_MOV_B32_term, S_MOV_B64_term},
                      MI.getOpcode());
}

/// Whether \p Copy saves the lanes for the end of an if or of a waterfall loop.
static bool savesForJoin(const MachineInstr &Copy) {
  const MachineRegisterInfo &MRI = Copy.getMF()->getRegInfo();
  if (Copy.isCopy())
    return Copy.modifiesRegister(AMDGPU::EXEC, MRI.getTargetRegisterInfo());
  Register Saved = Copy.getOperand(0).getReg();
  return Saved.isVirtual() &&
         any_of(MRI.use_nodbg_instructions(Saved), [&](const MachineInstr &MI) {
           return MI.getParent() != Copy.getParent() && !MI.isCopy() &&
                  movesMask(MI) && isExec(MI.getOperand(0));
         });
}

/// si-wqm makes a terminator of a switch that ends its block.
static bool isClosingSwitch(const MachineInstr &MI) {
  return is_contained({AMDGPU::S_AND_B32_term, AMDGPU::S_AND_B64_term},
                      MI.getOpcode());
}

/// The last write of EXEC between \p Copy and its first reader in the block.
static MachineInstr *findLateSwitch(MachineInstr &Copy) {
  const auto *TRI = Copy.getMF()->getSubtarget().getRegisterInfo();
  MachineInstr *Switch = nullptr;
  for (MachineInstr &MI : instructionsWithoutDebug(
           std::next(Copy.getIterator()), Copy.getParent()->instr_end())) {
    if ((MI.isTerminator() && !isClosingSwitch(MI)) ||
        MI.readsRegister(Copy.getOperand(0).getReg(), TRI))
      break;
    if (MI.modifiesRegister(AMDGPU::EXEC, TRI))
      Switch = &MI;
  }
  return Switch;
}

namespace {
class SavedMaskRepair : public GlobalISelPass {
public:
  static inline char ID = 0;
  SavedMaskRepair() : GlobalISelPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addUsedIfAvailable<LiveIntervalsWrapperPass>();
    AU.setPreservesAll();
    GlobalISelPass::getAnalysisUsage(AU);
  }

private:
  bool run(MachineFunction &MF) override;
  void moveAfter(MachineInstr &Copy, MachineInstr &Switch);
};
} // namespace

void SavedMaskRepair::moveAfter(MachineInstr &Copy, MachineInstr &Switch) {
  MachineBasicBlock &MBB = *Copy.getParent();
  const TargetSubtargetInfo &ST = MBB.getParent()->getSubtarget();
  if (isClosingSwitch(Switch))
    Switch.setDesc(ST.getInstrInfo()->get(LaneMasks::of(ST).And));
  MBB.splice(std::next(Switch.getIterator()), &MBB, &Copy);
  if (auto *Intervals = getAnalysisIfAvailable<LiveIntervalsWrapperPass>()) {
    // si-wqm does not enter its writes there.
    Intervals->getLIS().removeAllRegUnitsForPhysReg(AMDGPU::EXEC);
    Intervals->getLIS().handleMove(Copy);
  }
}

bool SavedMaskRepair::run(MachineFunction &MF) {
  if (!MF.getProperties().hasSelected())
    return false;
  SmallVector<MachineInstr *> Copies;
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB)
      if (movesMask(MI) && isExec(MI.getOperand(1)))
        Copies.push_back(&MI);
  RuleControl Rules(MF);
  bool Changed = false;
  for (MachineInstr *Copy : Copies) {
    if (MachineInstr *Switch =
            savesForJoin(*Copy) ? findLateSwitch(*Copy) : nullptr;
        Switch && Rules.fires("early_saved_mask_to_after_switch", *Copy)) {
      moveAfter(*Copy, *Switch);
      Changed = true;
    }
    if (MachineInstr *Reader = Copy->isCopy() ? findLateReader(*Copy) : nullptr;
        Reader && Rules.fires("saved_mask_to_read_twice", *Copy)) {
      MachineInstrBuilder(MF, Reader)
          .addReg(Copy->getOperand(0).getReg(), RegState::Implicit);
      Changed = true;
    }
  }
  return Changed;
}

static const RegisterPass<SavedMaskRepair>
    RegisterSavedMaskRepair("burnish-saved-mask-repair",
                            "Burnish saved mask repair");
