// Builds the constants with which accumulators start.

#include "Combiners/Selected/Accumulators.h"
#include "Compat/Classes.h"
#include "Hardware/Banks.h"
#include "Hardware/Literals.h"
#include "llvm/CodeGen/TargetInstrInfo.h"

using namespace burnish;

namespace {
/// The inputs of phis that can share one constant tuple, and its block.
struct AccumulatorStart {
  SmallVector<uint32_t, 16> Value;
  MachineBasicBlock *Block;
  SmallVector<MachineOperand *, 2> Inputs;
};
} // namespace

/// The block that is each of \p A and \p B or leads straight to it.
static MachineBasicBlock *commonStartBlock(MachineBasicBlock *A,
                                           MachineBasicBlock *B) {
  for (MachineBasicBlock *Common : {A, A->getSinglePredecessor()})
    if (Common && (Common == B || Common == B->getSinglePredecessor()))
      return Common;
  return nullptr;
}

static Register buildStart(const AccumulatorStart &Start, TupleWords &Words) {
  MachineBasicBlock &MBB = *Start.Block;
  const MachineFunction &MF = *MBB.getParent();
  const TargetSubtargetInfo &ST = MF.getSubtarget();
  const TargetInstrInfo &TII = *ST.getInstrInfo();
  Register Tuple = Words.MRI.cloneVirtualRegister(
      Start.Inputs.front()->getParent()->getOperand(0).getReg());
  bool InAGPRs = isInBank(MF, Tuple, AMDGPU::AGPRRegBankID);
  MachineInstrBuilder Sequence =
      BuildMI(MBB, MBB.getFirstTerminator(), DebugLoc(),
              TII.get(TargetOpcode::REG_SEQUENCE), Tuple);
  for (unsigned Index = 0; Index < Start.Value.size();) {
    int64_t Value = SignExtend64<32>(Start.Value[Index]);
    unsigned Opcode = AMDGPU::V_MOV_B32_e32, Count = 1;
    if (InAGPRs && isInlineConstant(Value, 32, ST)) {
      Opcode = AMDGPU::V_ACCVGPR_WRITE_B32_e64;
    } else if (!InAGPRs && Index % 2 == 0 && Index + 1 < Start.Value.size()) {
      uint64_t Pair = Make_64(Start.Value[Index + 1], Start.Value[Index]);
      // gfx90a has only v_pk_mov_b32.
      if (fitsVectorMove(Pair, ST) ||
          (!Pair && ST.hasFeature(AMDGPU::FeatureGfx90aInsts))) {
        Opcode = AMDGPU::V_MOV_B64_PSEUDO;
        Value = Pair;
        Count = 2;
      }
    }
    const MCInstrDesc &Move = TII.get(Opcode);
    Register Part = Words.MRI.createVirtualRegister(resultClass(ST, Move, 0));
    BuildMI(MBB, *Sequence, DebugLoc(), Move, Part).addImm(Value);
    Sequence.addUse(Part).addImm(Words.subRegister(Index, Count));
    Index += Count;
  }
  return Tuple;
}

bool burnish::buildAccumulatorStarts(const Accumulator &Regs, TupleWords &Words,
                                     const RuleControl &Rules) {
  SmallVector<AccumulatorStart, 2> Starts;
  for (Register Reg : Regs) {
    MachineInstr *Phi = Words.MRI.getUniqueVRegDef(Reg);
    if (!Phi || !Phi->isPHI())
      continue;
    for (MachineOperand &Input : Phi->all_uses()) {
      AccumulatorStart New{{}, &incomingBlock(Input), {&Input}};
      while (auto Word = Words.Constants.word(Input, New.Value.size()))
        New.Value.push_back(*Word);
      if (New.Value.size() != Words.count(Reg))
        continue;
      // A loop and the edge round it start alike.
      auto *Twin = find_if(Starts, [&](const AccumulatorStart &Old) {
        return Old.Value == New.Value && Old.Inputs.size() == 1 &&
               commonStartBlock(Old.Block, New.Block);
      });
      if (Twin == Starts.end()) {
        Starts.push_back(New);
      } else {
        Twin->Block = commonStartBlock(Twin->Block, New.Block);
        Twin->Inputs.push_back(&Input);
      }
    }
  }
  bool Changed = false;
  for (const AccumulatorStart &Start : Starts) {
    if (!Rules.fires("constant_accumulator_to_moves",
                     *Start.Inputs.front()->getParent()))
      continue;
    Changed = true;
    Register Tuple = buildStart(Start, Words);
    for (MachineOperand *Input : Start.Inputs) {
      Input->setReg(Tuple);
      Input->setSubReg(0);
    }
  }
  return Changed;
}
