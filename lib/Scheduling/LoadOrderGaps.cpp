#include "Scheduling/LoadOrderGaps.h"
#include "Core/RuleControl.h"
#include "Scheduling/LoadOrderBudget.h"
#include "Scheduling/LoadOrderSlice.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"

using namespace burnish;

/// How far below a load its first reader may be.
static constexpr unsigned MaxHeldDistance = 64;

static int countUnreadDwords(Register Reg, const MachineRegisterInfo &MRI) {
  LaneBitmask Unread = MRI.getMaxLaneMaskForVReg(Reg);
  for (const MachineOperand &Use : MRI.use_nodbg_operands(Reg)) {
    if (!Use.getSubReg())
      return 0;
    Unread &=
        ~MRI.getTargetRegisterInfo()->getSubRegIndexLaneMask(Use.getSubReg());
  }
  // A lane is 16 bits.
  return static_cast<int>(Unread.getNumLanes() / 2);
}

static MachineInstr *findFirstReader(MachineInstr &Load, Register Reg) {
  unsigned Left = MaxHeldDistance;
  for (MachineInstr &MI :
       instructionsWithoutDebug(std::next(MachineBasicBlock::iterator(Load)),
                                Load.getParent()->end())) {
    if (!Left-- || MI.isTerminator() || MI.isCall() || MI.isInlineAsm() ||
        MI.isBundle())
      break;
    if (!MI.isTransient() && MI.readsVirtualRegister(Reg))
      return &MI;
  }
  return nullptr;
}

bool burnish::holdUnreadDwords(MachineFunction &MF, LiveIntervals &Intervals) {
  RuleControl Rules(MF);
  if (!Rules.isOptimizing())
    return false;
  const MachineRegisterInfo &MRI = MF.getRegInfo();
  std::optional<int> Spare;
  SmallVector<Register> Held;
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB) {
      if (MI.isBundle() || memoryOf(MI) != ScalarMemory ||
          MI.getNumExplicitDefs() != 1)
        continue;
      Register Reg = MI.getOperand(0).getReg();
      if (!Reg.isVirtual() || MI.getOperand(0).getSubReg() ||
          !MRI.hasOneDef(Reg))
        continue;
      int Unread = countUnreadDwords(Reg, MRI);
      MachineInstr *Reader = Unread ? findFirstReader(MI, Reg) : nullptr;
      if (!Reader)
        continue;
      if (!Spare)
        Spare = RegisterBudget(MF, Intervals).spareSGPRs();
      if (Unread > *Spare || !Rules.fires("unread_dwords_to_held", MI))
        continue;
      *Spare -= Unread;
      MachineInstrBuilder(MF, Reader).addReg(Reg, RegState::Implicit);
      Held.push_back(Reg);
    }
  recomputeIntervals(MF, Intervals, Held);
  return !Held.empty();
}
