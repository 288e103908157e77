// The pass of td/Scheduling/ScalarCopies.td, which runs after allocation.

#include "Core/LateRulePass.h"
#include "Scheduling/ScalarCopiesSaves.h"

using namespace burnish;

/// How many instructions away from a copy its source may be.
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

namespace {
class ScalarCopies : public GlobalISelPass {
public:
  static inline char ID = 0;
  ScalarCopies() : GlobalISelPass(ID) {}

private:
  bool run(MachineFunction &MF) override;
};
} // namespace

bool ScalarCopies::run(MachineFunction &MF) {
  RuleControl Rules(MF);
  if (!MF.getProperties().hasSelected() || !Rules.isOptimizing())
    return false;
  const TargetSubtargetInfo &ST = MF.getSubtarget();
  const TargetRegisterInfo &TRI = *ST.getRegisterInfo();
  bool Changed = readSavedValuesEarly(MF);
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
