#include "Scheduling/ScalarCopiesSaves.h"
#include "Core/LateRulePass.h"
#include "Hardware/DualIssue.h"
#include "llvm/CodeGen/LiveRegUnits.h"

using namespace burnish;

/// How many instructions away from a copy its reader may be.
static constexpr unsigned MaxReaderDistance = 32;
/// One removal can free the register that another reader writes.
static constexpr unsigned MaxSaveSweeps = 3;

static bool keepsAllInPlace(const MachineInstr &MI,
                            const TargetRegisterInfo &TRI) {
  return MI.isCall() || MI.isInlineAsm() || MI.isBundle() ||
         MI.isTerminator() || MI.isPosition() || MI.hasUnmodeledSideEffects() ||
         MI.getFlag(MachineInstr::FrameSetup) ||
         MI.getFlag(MachineInstr::FrameDestroy) ||
         MI.modifiesRegister(AMDGPU::EXEC, &TRI);
}

static bool isPlainArithmetic(const MachineInstr &MI) {
  return MI.isCopy() || (isArithmetic(MI) && !MI.isConvergent());
}

static bool shareWrittenRegister(const MachineInstr &A, const MachineInstr &B,
                                 const TargetRegisterInfo &TRI) {
  return any_of(A.operands(), [&](const MachineOperand &MO) {
    return MO.isReg() && MO.getReg() &&
           (B.modifiesRegister(MO.getReg(), &TRI) ||
            (MO.isDef() && B.readsRegister(MO.getReg(), &TRI)));
  });
}

namespace {
/// A copy, and the instructions up to the one that alone reads it.
class SavedValue {
public:
  explicit SavedValue(MachineInstr &Copy)
      : Copy(Copy), MF(*Copy.getMF()),
        TRI(*MF.getSubtarget().getRegisterInfo()),
        Saved(Copy.getOperand(0).getReg()),
        Source(Copy.getOperand(1).getReg()) {}

  bool canGo() { return isWithinOneClass() && findReader() && findMoved(); }
  /// \p Loaded has the results of the block's loads before the copy.
  bool bringsWaitForward(LiveRegUnits Loaded) const;
  void remove();

private:
  bool isWithinOneClass() const;
  bool findReader();
  bool takesSource(const MachineOperand &MO) const;
  bool findMoved();

  MachineInstr &Copy;
  MachineFunction &MF;
  const TargetRegisterInfo &TRI;
  Register Saved, Source;
  SmallVector<MachineInstr *, 8> Between;
  MachineOperand *Use = nullptr;
  /// The first instruction to overwrite the source.
  MachineInstr *Writer = nullptr;
  /// The reader and all that it must follow, last first.
  SmallVector<MachineInstr *, 4> Moved;
};
} // namespace

bool SavedValue::isWithinOneClass() const {
  const MachineRegisterInfo &MRI = MF.getRegInfo();
  if (Saved == Source || Copy.getOperand(1).isUndef() ||
      keepsAllInPlace(Copy, TRI) ||
      any_of(drop_begin(Copy.operands(), 2), [](const MachineOperand &MO) {
        return MO.isDef() || MO.getReg() != AMDGPU::EXEC;
      }))
    return false;
  for (unsigned Class : {AMDGPU::SGPR_32RegClassID, AMDGPU::SGPR_64RegClassID,
                         AMDGPU::VGPR_32RegClassID})
    if (TRI.getRegClass(Class)->contains(Saved, Source))
      return !MRI.isReserved(Saved) && !MRI.isReserved(Source);
  return false;
}

bool SavedValue::takesSource(const MachineOperand &MO) const {
  const MachineInstr &Reader = *MO.getParent();
  if (MO.getReg() != Saved || MO.isImplicit() || MO.isTied() ||
      Reader.modifiesRegister(Source, &TRI))
    return false;
  // Moves that issue in pairs lose more by a fixed order than they save.
  if (Reader.isCopy() && vgprNumber(Source, TRI) &&
      MF.getSubtarget().hasFeature(AMDGPU::FeatureVopd))
    return false;
  const TargetRegisterClass *Class = Reader.getRegClassConstraint(
      MO.getOperandNo(), MF.getSubtarget().getInstrInfo(), &TRI);
  return Reader.isCopy() || (Class && Class->contains(Source));
}

bool SavedValue::findReader() {
  for (MachineInstr &MI :
       instructionsWithoutDebug(std::next(MachineBasicBlock::iterator(Copy)),
                                Copy.getParent()->end())) {
    if (keepsAllInPlace(MI, TRI) || Between.size() == MaxReaderDistance)
      return false;
    for (MachineOperand &MO : MI.all_uses())
      if (MO.getReg() && TRI.regsOverlap(MO.getReg(), Saved)) {
        if (Use)
          return false;
        Use = &MO;
      }
    if (Use)
      return Writer && Use->isKill() && isPlainArithmetic(MI) &&
             takesSource(*Use);
    if (MI.modifiesRegister(Saved, &TRI))
      return false;
    if (!Writer && MI.modifiesRegister(Source, &TRI))
      Writer = &MI;
    Between.push_back(&MI);
  }
  return false;
}

bool SavedValue::findMoved() {
  Moved = {Use->getParent()};
  for (MachineInstr *MI : reverse(Between)) {
    if (any_of(Moved, [&](const MachineInstr *Later) {
          return shareWrittenRegister(*Later, *MI, TRI);
        })) {
      if (!isPlainArithmetic(*MI) || MI->modifiesRegister(Source, &TRI))
        return false;
      Moved.push_back(MI);
    }
    if (MI == Writer)
      break;
  }
  return true;
}

static void noteLoad(const MachineInstr &MI, LiveRegUnits &Loaded) {
  if (MI.mayLoad())
    for (const MachineOperand &Result : MI.all_defs())
      Loaded.addReg(Result.getReg());
}

bool SavedValue::bringsWaitForward(LiveRegUnits Loaded) const {
  const auto *First = find(Between, Writer);
  for (const MachineInstr *MI : make_range(Between.begin(), First))
    noteLoad(*MI, Loaded);
  // Other blocks may have loads under way.
  if (!Copy.getParent()->isEntryBlock() &&
      std::any_of(First, Between.end(),
                  [](const MachineInstr *MI) { return MI->mayLoad(); }))
    return true;
  return any_of(Moved, [&](const MachineInstr *MI) {
    return any_of(MI->operands(), [&](const MachineOperand &MO) {
      return MO.isReg() && MO.getReg() && !Loaded.available(MO.getReg());
    });
  });
}

void SavedValue::remove() {
  MachineBasicBlock &MBB = *Copy.getParent();
  for (MachineInstr &MI :
       make_range(Copy.getIterator(), Use->getParent()->getIterator())) {
    if (MI.isDebugValue() && MI.hasDebugOperandForReg(Saved))
      MI.setDebugValueUndef();
    for (MachineOperand &MO : MI.all_uses())
      if (MO.isKill() && TRI.regsOverlap(MO.getReg(), Source))
        MO.setIsKill(false);
  }
  Use->setReg(Source);
  for (MachineInstr *MI : reverse(Moved)) {
    MI->clearKillInfo();
    MBB.splice(Writer, &MBB, MI);
  }
  Copy.eraseFromParent();
}

static bool removeSaves(MachineBasicBlock &MBB, const RuleControl &Rules) {
  LiveRegUnits Loaded(*MBB.getParent()->getSubtarget().getRegisterInfo());
  bool Changed = false;
  SmallVector<MachineInstr *> Order(make_pointer_range(MBB));
  for (MachineInstr *MI : Order) {
    noteLoad(*MI, Loaded);
    if (!MI->isCopy())
      continue;
    SavedValue Value(*MI);
    if (Value.canGo() && !Value.bringsWaitForward(Loaded) &&
        Rules.fires("saved_argument_to_early_use", *MI)) {
      Value.remove();
      Changed = true;
    }
  }
  return Changed;
}

bool burnish::readSavedValuesEarly(MachineFunction &MF) {
  RuleControl Rules(MF);
  bool Changed = false;
  for (MachineBasicBlock &MBB : MF)
    for (unsigned Sweep = 0; Sweep < MaxSaveSweeps && removeSaves(MBB, Rules);
         ++Sweep)
      Changed = true;
  return Changed;
}
