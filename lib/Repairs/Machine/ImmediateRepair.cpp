// si-fold-operands puts constants into operands that do not read them as it
// thinks. This pass runs after its last run, and takes them out again.

#include "Core/LateRulePass.h"
#include "Hardware/AMDGPU.h"
#include "Hardware/Literals.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

using namespace burnish;

static bool isFloatInShortInteger(const MachineOperand &Input) {
  // This exponent is declared as a half.
  if (Input.getOperandNo() == 4 &&
      opcodeName(*Input.getParent()).starts_with("V_LDEXP_F16") &&
      !isInt<8>(static_cast<int16_t>(Input.getImm())))
    return true;
  if (isInt<16>(static_cast<int32_t>(Input.getImm())))
    return false;
  const TargetSubtargetInfo &ST = Input.getParent()->getMF()->getSubtarget();
  // LLVM does not publish the kinds of operand, so compare with a known one.
  const MCInstrDesc &Known = ST.getInstrInfo()->get(AMDGPU::V_MUL_LO_U16_e64);
  ArrayRef<MCOperandInfo> Kinds = Input.getParent()->getDesc().operands();
  unsigned Index = Input.getOperandNo();
  return Index < Kinds.size() &&
         Kinds[Index].OperandType == Known.operands()[1].OperandType &&
         isInlineConstant(Lo_32(Input.getImm()), 32, ST);
}

/// A mixed product declares halves, whichever of its inputs are floats. So a
/// float with the bits of an inline half passes for that number.
static bool isHalfInMixedFloat(const MachineOperand &Input) {
  constexpr int64_t ReadsHalf = 8;
  const MachineInstr &MI = *Input.getParent();
  unsigned Index = Input.getOperandNo();
  if (!is_contained({2U, 4U, 6U}, Index))
    return false;
  auto Bits = static_cast<int32_t>(Input.getImm());
  return (isInt<16>(Bits) || isUInt<16>(Bits)) && (Bits < -16 || Bits > 64) &&
         opcodeName(MI).contains("_MIX") &&
         !(MI.getOperand(Index - 1).getImm() & ReadsHalf);
}

/// The scalar unit's operations on halves declare integers. So a word with the
/// bits of an inline float passes for that number as a half.
static bool isFloatInScalarHalf(const MachineOperand &Input) {
  const MachineInstr &MI = *Input.getParent();
  auto Bits = static_cast<int32_t>(Input.getImm());
  return !isInt<16>(Bits) && opcodeName(MI).starts_with("S_") &&
         opcodeName(MI).ends_with("_F16") &&
         isInlineConstant(Lo_32(Bits), 32, MI.getMF()->getSubtarget());
}

/// From gfx12 this conversion declares a half, and picks it from a whole word.
static bool isConvertedBytes(const MachineOperand &Input) {
  if (!Input.getImm())
    return false;
  const MachineInstr &MI = *Input.getParent();
  StringRef Name = opcodeName(MI);
  const TargetInstrInfo &TII = *MI.getMF()->getSubtarget().getInstrInfo();
  return (Name.consume_front("V_CVT_PK_F32_FP8_") ||
          Name.consume_front("V_CVT_PK_F32_BF8_")) &&
         Name.contains("16_") &&
         TII.getRegClass(MI.getDesc(), Input.getOperandNo());
}

static void readThroughMove(MachineOperand &Input, unsigned Move,
                            unsigned ClassID) {
  MachineInstr &MI = *Input.getParent();
  MachineFunction &MF = *MI.getMF();
  const TargetSubtargetInfo &ST = MF.getSubtarget();
  Register Word = MF.getRegInfo().createVirtualRegister(
      ST.getRegisterInfo()->getRegClass(ClassID));
  BuildMI(*MI.getParent(), MI, MI.getDebugLoc(), ST.getInstrInfo()->get(Move),
          Word)
      .addImm(Input.getImm());
  Input.ChangeToRegister(Word, /*isDef=*/false);
}

static void readFromVGPR(MachineOperand &Input) {
  readThroughMove(Input, AMDGPU::V_MOV_B32_e32, AMDGPU::VGPR_32RegClassID);
  const MachineInstr &MI = *Input.getParent();
  const TargetSubtargetInfo &ST = MI.getMF()->getSubtarget();
  const auto *Class =
      ST.getInstrInfo()->getRegClass(MI.getDesc(), Input.getOperandNo());
  if (ST.getRegisterInfo()->getRegSizeInBits(*Class) == 16)
    Input.setSubReg(AMDGPU::lo16);
  else // A short form may reach only the first 128.
    Input.getParent()->getMF()->getRegInfo().constrainRegClass(Input.getReg(),
                                                               Class);
}

static void readFromSGPR(MachineOperand &Input) {
  readThroughMove(Input, AMDGPU::S_MOV_B32, AMDGPU::SGPR_32RegClassID);
}

/// The expansion of such a read takes the number for a register's.
static bool isConstantIndex(const MachineOperand &Input) {
  return Input.getOperandNo() == 2 &&
         opcodeName(*Input.getParent())
             .starts_with("V_INDIRECT_REG_READ_GPR_IDX");
}

/// If the constant cancels the slot's offset, the stack pointer is lost too.
static bool mayCancelSlotOffset(const MachineOperand &Input) {
  using namespace AMDGPU;
  const MachineInstr &MI = *Input.getParent();
  return static_cast<int32_t>(Input.getImm()) <= 0 &&
         is_contained(
             {V_ADD_U32_e32, V_ADD_U32_e64, V_ADD_CO_U32_e32, V_ADD_CO_U32_e64},
             MI.getOpcode()) &&
         Input.getOperandNo() < MI.getNumExplicitDefs() + 2 &&
         any_of(MI.operands(), std::mem_fn(&MachineOperand::isFI)) &&
         isCallableCC(MI.getMF()->getFunction().getCallingConv());
}

namespace {
struct MisreadConstant {
  StringLiteral Rule;
  /// Is asked only of an immediate.
  bool (*IsAt)(const MachineOperand &);
  void (*Repair)(MachineOperand &);
};

class ImmediateRepair : public GlobalISelPass {
public:
  static inline char ID = 0;
  ImmediateRepair() : GlobalISelPass(ID) {}

private:
  bool run(MachineFunction &MF) override;
};
} // namespace

static constexpr MisreadConstant MisreadConstants[] = {
    // First: a scalar compare of halves declares 16-bit integers.
    {"scalar_half_constant_to_register", isFloatInScalarHalf, readFromSGPR},
    {"short_float_constant_to_register", isFloatInShortInteger, readFromVGPR},
    {"mixed_float_constant_to_register", isHalfInMixedFloat, readFromVGPR},
    {"converted_bytes_constant_to_register", isConvertedBytes, readFromVGPR},
    {"stack_address_constant_to_register", mayCancelSlotOffset, readFromVGPR},
    {"constant_element_index_to_register", isConstantIndex, readFromSGPR}};

bool ImmediateRepair::run(MachineFunction &MF) {
  if (!MF.getProperties().hasSelected())
    return false;
  RuleControl Rules(MF);
  bool Changed = false;
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB)
      for (MachineOperand &Input : MI.operands())
        for (const MisreadConstant &Fault : MisreadConstants)
          if (Input.isImm() && Fault.IsAt(Input) &&
              Rules.fires(Fault.Rule, MI)) {
            Fault.Repair(Input);
            Changed = true;
          }
  return Changed;
}

static const RegisterPass<ImmediateRepair>
    RegisterImmediateRepair("burnish-immediate-repair",
                            "Burnish immediate repair");
