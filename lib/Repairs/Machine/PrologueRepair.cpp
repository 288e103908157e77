// The prologue of a whole-wave function turns on the lanes that were off, saves
// their registers, and then turns on all lanes. With no register to save,
// SIFrameLowering::emitCSRSpillStores leaves out the last step. This pass runs
// straight after it.

#include "Core/LateRulePass.h"
#include "Hardware/LaneMasks.h"

using namespace burnish;

namespace {
class PrologueRepair : public LateRulePass {
public:
  static inline char ID = 0;
  PrologueRepair() : LateRulePass(ID, "inverted_entry_mask_to_whole_wave") {}

private:
  void repair(MachineFunction &MF) override;
};
} // namespace

void PrologueRepair::repair(MachineFunction &MF) {
  if (MF.getFunction().getCallingConv() != CallingConv::AMDGPU_Gfx_WholeWave)
    return;
  const TargetSubtargetInfo &ST = MF.getSubtarget();
  auto Writers = make_filter_range(MF.front(), [&](const MachineInstr &MI) {
    return MI.modifiesRegister(AMDGPU::EXEC, ST.getRegisterInfo());
  });
  bool IsWave32 = waveSize(ST) == 32;
  auto First = Writers.begin();
  if (First == Writers.end() ||
      First->getOpcode() !=
          (IsWave32 ? AMDGPU::S_XOR_SAVEEXEC_B32 : AMDGPU::S_XOR_SAVEEXEC_B64))
    return;
  if (auto Second = std::next(First);
      Second != Writers.end() &&
      Second->getOpcode() == LaneMasks::of(ST).Move &&
      Second->getOperand(1).isImm() && Second->getOperand(1).getImm() == -1)
    return;
  First->setDesc(ST.getInstrInfo()->get(IsWave32 ? AMDGPU::S_OR_SAVEEXEC_B32
                                                 : AMDGPU::S_OR_SAVEEXEC_B64));
  report(*First);
}

static const RegisterPass<PrologueRepair>
    RegisterPrologueRepair("burnish-prologue-repair",
                           "Burnish prologue repair");
