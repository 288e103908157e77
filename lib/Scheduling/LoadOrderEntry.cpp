#include "Scheduling/LoadOrderEntry.h"
#include "Core/LateRulePass.h"
#include "Scheduling/LoadOrderBudget.h"
#include "Scheduling/LoadOrderCells.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace burnish;

static constexpr StringLiteral EntryRule = "argument_load_to_entry";

/// Whether \p Access is to the arguments or the dispatch packet. Other memory
/// may be known to be readable only where the load is.
static bool readsInput(const MachineMemOperand *Access) {
  const Value *Address = Access->getValue();
  return !Address || isa<IntrinsicInst>(getUnderlyingObject(Address));
}

/// The copy that takes the address of \p MI from an input of the kernel, if
/// \p MI is a scalar load that can run anywhere after it.
static MachineInstr *findInput(const MachineInstr &MI) {
  if (!MI.mayLoad() || !opcodeName(MI).starts_with("S_LOAD_DWORD") ||
      !MI.isDereferenceableInvariantLoad() || MI.isBundled() ||
      !all_of(MI.memoperands(), readsInput))
    return nullptr;
  const MachineRegisterInfo &MRI = MI.getMF()->getRegInfo();
  auto HasOneValue = [&](const MachineOperand &Op) {
    return Op.getReg().isVirtual() && MRI.hasOneDef(Op.getReg());
  };
  if (!HasOneValue(MI.getOperand(0)) || !HasOneValue(MI.getOperand(1)) ||
      any_of(drop_begin(MI.operands(), 2), std::mem_fn(&MachineOperand::isReg)))
    return nullptr;
  MachineInstr *Input = MRI.getOneDef(MI.getOperand(1).getReg())->getParent();
  return Input->isCopy() && Input->getParent()->isEntryBlock() &&
                 Input->getOperand(1).getReg().isPhysical()
             ? Input
             : nullptr;
}

/// Below \p Input and the scalar loads that follow it, which are needed sooner.
static MachineBasicBlock::iterator findPlace(MachineInstr &Input) {
  auto Place = std::next(MachineBasicBlock::iterator(Input));
  for (auto Next = Place; Next != Input.getParent()->end(); ++Next) {
    if (Next->isDebugInstr())
      continue;
    bool IsLoad = opcodeName(*Next).starts_with("S_LOAD_DWORD");
    if (!IsLoad && !Next->isCopy())
      break;
    const MachineOperand &Source = Next->getOperand(1);
    if (IsLoad ? Source.getReg() != Input.getOperand(0).getReg()
               : !Source.getReg().isPhysical() || Next->getNumOperands() != 2)
      break;
    Place = std::next(Next);
  }
  return Place;
}

static void moveToEntry(MachineInstr &Load, MachineInstr &Input,
                        LiveIntervals &Intervals) {
  Intervals.RemoveMachineInstrFromMaps(Load);
  Input.getParent()->splice(findPlace(Input), Load.getParent(), Load);
  Intervals.InsertMachineInstrInMaps(Load);
  // A line of another block would mislead a debugger.
  Load.setDebugLoc(DebugLoc());
}

bool burnish::loadArgumentsAtEntry(MachineFunction &MF,
                                   LiveIntervals &Intervals) {
  // A value that lives across a call needs one of the few saved registers.
  RuleControl Control(MF);
  if (MF.getFunction().getCallingConv() != CallingConv::AMDGPU_KERNEL ||
      MF.getFrameInfo().hasCalls() || !Control.isEnabled(EntryRule))
    return false;
  std::optional<int> Spare;
  SmallSetVector<Register, 8> Stale;
  for (MachineBasicBlock &MBB : drop_begin(MF))
    for (MachineInstr &MI : make_early_inc_range(MBB)) {
      MachineInstr *Input = findInput(MI);
      if (!Input)
        continue;
      if (!Spare)
        Spare = RegisterBudget(MF, Intervals).spareSGPRs();
      Register Result = MI.getOperand(0).getReg();
      int Dwords =
          popcount(dwordsOf(MF.getRegInfo().getMaxLaneMaskForVReg(Result)));
      if (Dwords > *Spare)
        continue;
      *Spare -= Dwords;
      Control.report(EntryRule, MI.getDebugLoc(), MBB);
      moveToEntry(MI, *Input, Intervals);
      Stale.insert(Result);
      Stale.insert(Input->getOperand(0).getReg());
    }
  recomputeIntervals(MF, Intervals, Stale.getArrayRef());
  return !Stale.empty();
}
