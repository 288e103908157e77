// Takes the unread half out of packed f32 instructions.

#include "Analysis/TupleWords.h"
#include "Combiners/Float/FloatPairs.h"
#include "Hardware/Banks.h"
#include "llvm/CodeGen/TargetInstrInfo.h"

using namespace burnish;

static unsigned plainFormOf(unsigned Packed) {
  switch (Packed) {
  case AMDGPU::V_PK_ADD_F32:
    return AMDGPU::V_ADD_F32_e64;
  case AMDGPU::V_PK_MUL_F32:
    return AMDGPU::V_MUL_F32_e64;
  case AMDGPU::V_PK_FMA_F32:
    return AMDGPU::V_FMA_F32_e64;
  default:
    return 0;
  }
}

static unsigned countPackedInputs(const MachineInstr &Packed) {
  return Packed.getOpcode() == AMDGPU::V_PK_FMA_F32 ? 3 : 2;
}

/// The subregister that every user of \p Pair reads, or else 0.
static unsigned onlyHalfRead(Register Pair, const MachineRegisterInfo &MRI) {
  if (!Pair.isVirtual() || MRI.use_nodbg_empty(Pair))
    return 0;
  unsigned Half = MRI.use_nodbg_begin(Pair)->getSubReg();
  return is_contained({AMDGPU::sub0, AMDGPU::sub1}, Half) &&
                 all_of(MRI.use_nodbg_operands(Pair),
                        [&](const MachineOperand &Use) {
                          return Use.getSubReg() == Half;
                        })
             ? Half
             : 0;
}

static void unpackHalf(MachineInstr &MI, unsigned Half, TupleWords &Words) {
  MachineRegisterInfo &MRI = Words.MRI;
  const MachineFunction &MF = *MI.getMF();
  const TargetInstrInfo &TII = *MF.getSubtarget().getInstrInfo();
  bool IsHigh = Half == AMDGPU::sub1;
  Register Result = MRI.createVirtualRegister(
      Words.TRI.getRegClass(AMDGPU::VGPR_32RegClassID));
  MachineInstrBuilder Plain =
      BuildMI(*MI.getParent(), MI, MI.getDebugLoc(),
              TII.get(plainFormOf(MI.getOpcode())), Result)
          .setMIFlags(MI.getFlags());
  for (unsigned I = 0; I < countPackedInputs(MI); ++I) {
    int64_t Modifiers = MI.getOperand(2 * I + 1).getImm();
    const MachineOperand &Pair = MI.getOperand(2 * I + 2);
    Plain.addImm(Modifiers & (IsHigh ? NegateHigh : NegateLow) ? NegateLow : 0);
    if (Pair.isImm()) {
      Plain.add(Pair);
      continue;
    }
    unsigned Index = (Modifiers & (IsHigh ? HighReadsHigh : LowReadsHigh)) != 0;
    TupleWord Word = Words.origin(Pair, Index);
    if (isInBank(MF, Word.Reg, AMDGPU::AGPRRegBankID))
      Word = Words.wordOf(Pair, Index);
    MRI.clearKillFlags(Word.Reg);
    Plain.addReg(Word.Reg, {},
                 Words.count(Word.Reg) > 1 ? Words.subRegister(Word.Index, 1)
                                           : 0);
  }
  Plain.addImm(/*clamp=*/0).addImm(/*omod=*/0);
  Register Old = MI.getOperand(0).getReg();
  MRI.markUsesInDebugValueAsUndef(Old);
  MI.eraseFromParent();
  for (MachineOperand &Use : make_early_inc_range(MRI.use_operands(Old))) {
    Use.setSubReg(0);
    Use.setReg(Result);
  }
}

/// Whether \p MI has no clamp, and reads only the low word of any constant and
/// no more than one pair of SGPRs, which two words could not share the bus for.
static bool canUnpack(const MachineInstr &MI) {
  unsigned Scalars = 0;
  for (unsigned I = 0; I < countPackedInputs(MI); ++I) {
    const MachineOperand &Pair = MI.getOperand(2 * I + 2);
    if (Pair.isImm()
            ? MI.getOperand(2 * I + 1).getImm() & (LowReadsHigh | HighReadsHigh)
            : !Pair.getReg().isVirtual() || Pair.isUndef())
      return false;
    Scalars += Pair.isReg() && isScalar(*MI.getMF(), Pair.getReg());
  }
  return Scalars <= 1 && !MI.getOperand(2 * countPackedInputs(MI) + 1).getImm();
}

bool burnish::unpackHalfRead(MachineFunction &MF, const RuleControl &Rules) {
  TupleWords Words(MF);
  bool Changed = false;
  // Backwards, so that a chain comes apart from its end.
  for (MachineBasicBlock &MBB : reverse(MF))
    for (MachineInstr &MI : make_early_inc_range(reverse(MBB))) {
      if (Changed && (MI.isCopy() || MI.isRegSequence())) {
        Register Result = MI.getOperand(0).getReg();
        if (Result.isVirtual() && Words.MRI.use_nodbg_empty(Result)) {
          Words.MRI.markUsesInDebugValueAsUndef(Result);
          MI.eraseFromParent();
        }
      } else if (plainFormOf(MI.getOpcode())) {
        unsigned Half = onlyHalfRead(MI.getOperand(0).getReg(), Words.MRI);
        if (Half && canUnpack(MI) &&
            Rules.fires("half_read_packed_to_plain", MI)) {
          unpackHalf(MI, Half, Words);
          Changed = true;
        }
      }
    }
  return Changed;
}
