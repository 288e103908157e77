// When a 16-bit integer operand reads the low half of a float such as -1.0,
// si-fold-operands makes that float its inline constant. The sources disagree
// on what the operand then holds (docs/hardware/literals.md). This pass runs
// after the last fold.

#include "Core/LateRulePass.h"
#include "Hardware/AMDGPU.h"
#include "Hardware/Literals.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

using namespace burnish;

static bool isFloatInShortInteger(const MachineOperand &Input,
                                  const TargetSubtargetInfo &ST) {
  if (!Input.isImm() || isInt<16>(static_cast<int32_t>(Input.getImm())))
    return false;
  // LLVM does not publish the kinds of operand, so compare with a known one.
  const MCInstrDesc &Known = ST.getInstrInfo()->get(AMDGPU::V_MUL_LO_U16_e64);
  ArrayRef<MCOperandInfo> Kinds = Input.getParent()->getDesc().operands();
  unsigned Index = Input.getOperandNo();
  return Index < Kinds.size() &&
         Kinds[Index].OperandType == Known.operands()[1].OperandType &&
         isInlineConstant(Lo_32(Input.getImm()), 32, ST);
}

static void readFromVGPR(MachineOperand &Input) {
  MachineInstr &MI = *Input.getParent();
  MachineFunction &MF = *MI.getMF();
  const TargetInstrInfo &TII = *MF.getSubtarget().getInstrInfo();
  const TargetRegisterInfo &TRI = *MF.getSubtarget().getRegisterInfo();
  Register Word = MF.getRegInfo().createVirtualRegister(
      TRI.getRegClass(AMDGPU::VGPR_32RegClassID));
  BuildMI(*MI.getParent(), MI, MI.getDebugLoc(), TII.get(AMDGPU::V_MOV_B32_e32),
          Word)
      .addImm(Input.getImm());
  Input.ChangeToRegister(Word, /*isDef=*/false);
  const auto *Class = TII.getRegClass(MI.getDesc(), Input.getOperandNo());
  if (TRI.getRegSizeInBits(*Class) == 16)
    Input.setSubReg(AMDGPU::lo16);
}

namespace {
class ImmediateRepair : public LateRulePass {
public:
  static inline char ID = 0;
  ImmediateRepair() : LateRulePass(ID, "short_float_constant_to_register") {}

private:
  void repair(MachineFunction &MF) override {
    for (MachineBasicBlock &MBB : MF)
      for (MachineInstr &MI : MBB)
        for (MachineOperand &Input : MI.operands())
          if (isFloatInShortInteger(Input, MF.getSubtarget())) {
            readFromVGPR(Input);
            report(MI);
          }
  }
};
} // namespace

static const RegisterPass<ImmediateRepair>
    RegisterImmediateRepair("burnish-immediate-repair",
                            "Burnish immediate repair");
