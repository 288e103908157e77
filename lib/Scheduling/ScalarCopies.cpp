// The pass of td/Scheduling/ScalarCopies.td, which runs after allocation.

#include "Core/LateRulePass.h"

using namespace burnish;

/// How many instructions away from a copy its source or its reader may be.
static constexpr unsigned MaxCopyDistance = 12;

static bool copiesOneSGPR(const MachineInstr &MI,
                          const TargetRegisterInfo &TRI) {
  const TargetRegisterClass *Class = TRI.getRegClass(AMDGPU::SGPR_32RegClassID);
  return MI.isCopy() && MI.getNumOperands() == 2 && !MI.isBundled() &&
         Class->contains(MI.getOperand(0).getReg(), MI.getOperand(1).getReg());
}

/// The constant that \p Copy passes on, if a move of it needs no literal.
static std::optional<int64_t> findShortConstant(MachineInstr &Copy,
                                                const TargetRegisterInfo &TRI) {
  Register Source = Copy.getOperand(1).getReg();
  unsigned Left = MaxCopyDistance;
  for (MachineInstr &MI :
       instructionsWithoutDebug(std::next(Copy.getReverseIterator()),
                                Copy.getParent()->instr_rend())) {
    if (!Left--)
      break;
    if (!MI.modifiesRegister(Source, &TRI))
      continue;
    if (is_contained({AMDGPU::S_MOV_B32, AMDGPU::S_MOVK_I32}, MI.getOpcode()) &&
        MI.getOperand(0).getReg() == Source && MI.getOperand(1).isImm() &&
        isInt<16>(MI.getOperand(1).getImm()))
      return MI.getOperand(1).getImm();
    break;
  }
  return std::nullopt;
}

/// The operand that alone reads \p Copy, if its instruction is vector
/// arithmetic that could take the copy's place.
static MachineOperand *findMovableReader(MachineInstr &Copy,
                                         const TargetRegisterInfo &TRI) {
  MachineBasicBlock &MBB = *Copy.getParent();
  Register Saved = Copy.getOperand(0).getReg();
  SmallVector<const MachineInstr *> Passed;
  for (MachineInstr &MI : instructionsWithoutDebug(
           std::next(MachineBasicBlock::iterator(Copy)), MBB.end())) {
    if (MI.isCall() || MI.hasUnmodeledSideEffects() || MI.isBundle() ||
        MI.modifiesRegister(Saved, &TRI) || Passed.size() == MaxCopyDistance)
      return nullptr;
    if (!MI.readsRegister(Saved, &TRI)) {
      Passed.push_back(&MI);
      continue;
    }
    MachineOperand *Reader = nullptr;
    for (MachineOperand &MO : MI.operands()) {
      if (!MO.isReg() || !MO.getReg())
        continue;
      if (TRI.regsOverlap(MO.getReg(), Saved)) {
        if (Reader || MO.getReg() != Saved || MO.isImplicit())
          return nullptr;
        Reader = &MO;
      } else if (any_of(Passed, [&](const MachineInstr *Other) {
                   return Other->modifiesRegister(MO.getReg(), &TRI) ||
                          (MO.isDef() &&
                           Other->readsRegister(MO.getReg(), &TRI));
                 })) {
        return nullptr;
      }
    }
    bool IsArithmetic = opcodeName(MI).starts_with("V_") &&
                        !MI.mayLoadOrStore() && !MI.isConvergent();
    return IsArithmetic && Reader && Reader->isKill() ? Reader : nullptr;
  }
  return nullptr;
}

namespace {
class ScalarCopies : public GlobalISelPass {
public:
  static inline char ID = 0;
  ScalarCopies() : GlobalISelPass(ID) {}

private:
  bool run(MachineFunction &MF) override;
};
} // namespace

static bool useArgumentsEarly(MachineBasicBlock &Entry,
                              const RuleControl &Rules,
                              const TargetRegisterInfo &TRI) {
  bool Changed = false;
  // Below a load, the reader could bring a wait forward.
  SmallVector<MachineInstr *> Copies;
  for (MachineInstr &MI : Entry) {
    if (MI.mayLoad())
      break;
    if (copiesOneSGPR(MI, TRI))
      Copies.push_back(&MI);
  }
  for (MachineInstr *Copy : Copies) {
    MachineOperand *Use = findMovableReader(*Copy, TRI);
    if (!Use || !Rules.fires("saved_argument_to_early_use", *Copy))
      continue;
    MachineInstr &Reader = *Use->getParent();
    Use->setReg(Copy->getOperand(1).getReg());
    Reader.clearKillInfo();
    Entry.splice(Copy, &Entry, Reader);
    Copy->eraseFromParent();
    Changed = true;
  }
  return Changed;
}

bool ScalarCopies::run(MachineFunction &MF) {
  RuleControl Rules(MF);
  if (!MF.getProperties().hasSelected() || !Rules.isOptimizing())
    return false;
  const TargetSubtargetInfo &ST = MF.getSubtarget();
  const TargetRegisterInfo &TRI = *ST.getRegisterInfo();
  bool Changed = useArgumentsEarly(MF.front(), Rules, TRI);
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB) {
      std::optional<int64_t> Value =
          copiesOneSGPR(MI, TRI) ? findShortConstant(MI, TRI) : std::nullopt;
      if (!Value || !Rules.fires("copied_constant_to_move", MI))
        continue;
      MI.setDesc(ST.getInstrInfo()->get(AMDGPU::S_MOV_B32));
      MI.getOperand(1).ChangeToImmediate(*Value);
      Changed = true;
    }
  return Changed;
}

static const RegisterPass<ScalarCopies>
    RegisterScalarCopies("burnish-scalar-copies", "Burnish scalar copies");
