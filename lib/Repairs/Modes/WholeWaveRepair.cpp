// Whole-wave values share their registers with each other, and their
// instructions write the lanes of the other arm of a divergent branch too. This
// pass keeps phis and the results of loops out of those registers, and keeps
// the inputs of whole-wave code alive through both arms.

#include "Analysis/WholeWave.h"
#include "Core/GlobalISelPass.h"
#include "Core/RuleControl.h"
#include "Hardware/Banks.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/CodeGen/MachineCycleAnalysis.h"
#include "llvm/CodeGen/MachineDominators.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/TargetInstrInfo.h"

using namespace burnish;

static constexpr unsigned MaxCoalescedDepth = 6;

/// The result that may share its register with \p Use.
static Register resultOf(const MachineOperand &Use) {
  const MachineInstr &User = *Use.getParent();
  return User
      .getOperand(Use.isTied() ? User.findTiedOperandIdx(Use.getOperandNo())
                               : 0)
      .getReg();
}

/// Whether the coalescer may give \p Use the register of a phi.
static bool mayJoinPhi(const MachineOperand &Use, unsigned Depth = 0) {
  const MachineInstr &User = *Use.getParent();
  if (User.isPHI())
    return true;
  if (!Use.isTied() && !User.isCopy() && !User.isRegSequence() &&
      !User.isInsertSubreg())
    return false;
  Register Result = resultOf(Use);
  return Result.isVirtual() &&
         (Depth == MaxCoalescedDepth ||
          any_of(User.getMF()->getRegInfo().use_nodbg_operands(Result),
                 [&](const MachineOperand &Next) {
                   return mayJoinPhi(Next, Depth + 1);
                 }));
}

static unsigned findWord(const TargetRegisterInfo &TRI, unsigned Offset) {
  return *find_if(seq(1U, TRI.getNumSubRegIndices()), [&](unsigned Index) {
    return TRI.getSubRegIdxOffset(Index) == Offset &&
           TRI.getSubRegIdxSize(Index) == 32;
  });
}

/// The coalescer removes copies, but no moves.
static void readThroughMoves(MachineOperand &Use) {
  MachineInstr &User = *Use.getParent();
  MachineFunction &MF = *User.getMF();
  MachineRegisterInfo &MRI = MF.getRegInfo();
  const TargetRegisterInfo &TRI = *MRI.getTargetRegisterInfo();
  MachineBasicBlock &MBB =
      User.isPHI() ? *User.getOperand(Use.getOperandNo() + 1).getMBB()
                   : *User.getParent();
  auto Place = User.isPHI() ? MBB.getFirstTerminator()
                            : MachineBasicBlock::iterator(User);
  auto Build = [&](unsigned Opcode, const TargetRegisterClass *Class) {
    return BuildMI(MBB, Place, User.getDebugLoc(),
                   MF.getSubtarget().getInstrInfo()->get(Opcode),
                   MRI.createVirtualRegister(Class));
  };
  Register Reg = Use.getReg();
  const TargetRegisterClass *Class = MRI.getRegClass(Reg);
  const TargetRegisterClass *Words = TRI.getRegClass(AMDGPU::VGPR_32RegClassID);
  unsigned Bits = TRI.getRegSizeInBits(*Class);
  MRI.clearKillFlags(Reg);
  if (Bits == 16) {
    auto Move = Build(AMDGPU::V_MOV_B16_t16_e64, Class);
    Use.setReg(Move.addImm(0).addReg(Reg).addImm(0).getReg(0));
    return;
  }
  SmallVector<std::pair<Register, unsigned>> Parts;
  for (unsigned Offset = 0; Offset < Bits; Offset += 32) {
    unsigned Word = Bits == 32 ? 0 : findWord(TRI, Offset);
    // The copy serves an AGPR.
    auto Copy = Build(TargetOpcode::COPY, Words).addReg(Reg, {}, Word);
    auto Move = Build(AMDGPU::V_MOV_B32_e32, Words).addReg(Copy.getReg(0));
    Parts.emplace_back(Move.getReg(0), Word);
  }
  auto Whole = Build(
      Bits == 32 ? TargetOpcode::COPY : TargetOpcode::REG_SEQUENCE, Class);
  for (auto [Part, Word] : Parts) {
    Whole.addReg(Part);
    if (Word)
      Whole.addImm(Word);
  }
  Use.setReg(Whole.getReg(0));
}

/// In an arm that defines it anew, a phi's register counts as free, although
/// the lanes that skip the arm have their value in it.
static bool keepPhisApart(MachineFunction &MF, RuleControl &Rules,
                          const SetVector<Register> &Values) {
  SmallVector<MachineOperand *> Leaving;
  for (Register Reg : Values)
    if (!isScalar(MF, Reg))
      for (MachineOperand &Use : MF.getRegInfo().use_nodbg_operands(Reg))
        if (!Use.isUndef() && mayJoinPhi(Use) &&
            !Values.contains(resultOf(Use)) &&
            Rules.fires("whole_wave_phi_input_to_move", *Use.getParent()))
          Leaving.push_back(&Use);
  for (MachineOperand *Use : Leaving)
    readThroughMoves(*Use);
  return !Leaving.empty();
}

static bool passesInputsOn(const MachineInstr &Def) {
  return Def.isCopy() || Def.isRegSequence() || Def.isInsertSubreg() ||
         (Def.isPHI() && Def.getNumOperands() == 3);
}

/// A copy of what \p Use reads, moved aside in the loop that computes it. Gives
/// null unless \p Use is outside that loop.
static MachineInstr *copyInLoop(MachineOperand &Use,
                                const MachineCycleInfo &Cycles,
                                RuleControl &Rules) {
  MachineInstr &User = *Use.getParent();
  MachineFunction &MF = *User.getMF();
  MachineRegisterInfo &MRI = MF.getRegInfo();
  MachineInstr *Def =
      Use.getReg().isVirtual() ? MRI.getVRegDef(Use.getReg()) : nullptr;
  if (!Def || isScalar(MF, Use.getReg()))
    return nullptr;
  MachineBasicBlock &MBB = *Def->getParent();
  auto BuildAfter = [&](MachineInstr &Last, unsigned Opcode) {
    return BuildMI(MBB, MBB.SkipPHIsAndLabels(std::next(Last.getIterator())),
                   Def->getDebugLoc(),
                   MF.getSubtarget().getInstrInfo()->get(Opcode),
                   MRI.cloneVirtualRegister(Use.getReg()));
  };
  MachineInstr *Copy = nullptr;
  for (MachineOperand &Input : Def->all_uses()) {
    MachineInstr *Earlier =
        passesInputsOn(*Def) ? copyInLoop(Input, Cycles, Rules) : nullptr;
    if (!Earlier)
      continue;
    if (!Copy) {
      Copy = BuildAfter(*Def,
                        Def->isPHI() ? TargetOpcode::COPY : Def->getOpcode());
      for (const MachineOperand &Old : Def->explicit_uses())
        if (!Old.isMBB())
          Copy->addOperand(Old);
    }
    Copy->getOperand(Input.getOperandNo())
        .setReg(Earlier->getOperand(0).getReg());
  }
  if (Copy)
    for (const MachineOperand &Input : Def->all_uses())
      MRI.clearKillFlags(Input.getReg());
  const MachineCycle *Loop = Cycles.getCycle(&MBB);
  if (!Loop || Loop->contains(User.getParent()) ||
      !Rules.fires("whole_wave_loop_result_to_move", User))
    return Copy;
  MachineInstr &Source = Copy ? *Copy : *Def;
  Register Value = Copy ? Copy->getOperand(0).getReg() : Use.getReg();
  Copy = BuildAfter(Source, TargetOpcode::COPY).addReg(Value);
  readThroughMoves(Copy->getOperand(1));
  return Copy;
}

/// A later round of a loop overwrites the lanes that have left it.
static bool keepLoopResults(MachineFunction &MF, RuleControl &Rules,
                            const SetVector<Register> &Values) {
  auto IsOrdinary = [&](const MachineOperand &Use) {
    const MachineInstr &User = *Use.getParent();
    return !Use.isUndef() && User.getOpcode() != AMDGPU::STRICT_WWM &&
           User.getOpcode() != AMDGPU::STRICT_WQM &&
           none_of(User.all_defs(), [&](const MachineOperand &Result) {
             return Values.contains(Result.getReg());
           });
  };
  SmallVector<MachineOperand *> Uses;
  for (Register Reg : Values)
    for (MachineOperand &Use : MF.getRegInfo().use_nodbg_operands(Reg))
      if (IsOrdinary(Use))
        Uses.push_back(&Use);
  MachineCycleInfo Cycles;
  Cycles.compute(MF);
  bool Changed = false;
  for (MachineOperand *Use : Uses)
    if (MachineInstr *Copy = copyInLoop(*Use, Cycles, Rules)) {
      Use->setReg(Copy->getOperand(0).getReg());
      Use->setIsKill(false);
      Changed = true;
    }
  return Changed;
}

static bool keepInputsAlive(MachineFunction &MF, RuleControl &Rules,
                            const SetVector<Register> &Inputs) {
  bool Changed = false;
  const MachineRegisterInfo &MRI = MF.getRegInfo();
  MachineDominatorTree Dominators(MF);
  for (MachineBasicBlock &Flow : MF) {
    auto Else = find_if(Flow.terminators(), [](const MachineInstr &MI) {
      return MI.getOpcode() == AMDGPU::SI_ELSE;
    });
    if (Else == Flow.end())
      continue;
    MachineBasicBlock &Join = *Else->getOperand(2).getMBB();
    auto IsAfterFlow = [&](const MachineInstr &User) {
      return Dominators.dominates(&Flow, User.getParent());
    };
    for (Register Reg : Inputs) {
      const MachineInstr *Def = MRI.getVRegDef(Reg);
      if (Def && !isScalar(MF, Reg) &&
          Dominators.properlyDominates(Def->getParent(), &Flow) &&
          Dominators.dominates(Def->getParent(), &Join) &&
          any_of(MRI.use_nodbg_instructions(Reg), IsAfterFlow) &&
          Rules.fires("whole_wave_input_to_live_through", *Else)) {
        BuildMI(Join, Join.getFirstTerminator(), DebugLoc(),
                MF.getSubtarget().getInstrInfo()->get(TargetOpcode::FAKE_USE))
            .addReg(Reg);
        MRI.clearKillFlags(Reg);
        Changed = true;
      }
    }
  }
  return Changed;
}

namespace {
class WholeWaveRepair : public GlobalISelPass {
public:
  static inline char ID = 0;
  WholeWaveRepair() : GlobalISelPass(ID) {}

private:
  bool run(MachineFunction &MF) override {
    // SelectionDAG's code passes this way too.
    if (!MF.getProperties().hasSelected())
      return false;
    SetVector<Register> Inputs = findStrictInputs(MF, /*OnlyWholeWave=*/false);
    if (Inputs.empty())
      return false;
    RuleControl Rules(MF);
    SetVector<Register> Values = findStrictInputs(MF, /*OnlyWholeWave=*/true);
    bool Changed = keepLoopResults(MF, Rules, Values);
    if (Changed)
      Values = findStrictInputs(MF, /*OnlyWholeWave=*/true);
    Changed |= keepPhisApart(MF, Rules, Values);
    Changed |= keepInputsAlive(MF, Rules, Inputs);
    return Changed;
  }
};
} // namespace

static const RegisterPass<WholeWaveRepair>
    RegisterWholeWaveRepair("burnish-whole-wave-repair",
                            "Burnish whole-wave repair");
