// si-wqm turns more lanes on for each piece of a waterfall loop that strict
// code reads, but between the pieces the loop counts only the active lanes. It
// may then pick a lane that it never serves. This pass runs after si-wqm, and
// has the loop count the lanes of the mode in a register.

#include "Analysis/WholeWave.h"
#include "Core/LateRulePass.h"
#include "Hardware/LaneMasks.h"
#include "llvm/CodeGen/LiveIntervals.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"

using namespace burnish;

namespace {
struct Waterfall {
  /// The first ENTER_STRICT_WWM or ENTER_STRICT_WQM in the header.
  MachineInstr *Enter;
  /// The S_AND_SAVEEXEC that ends the header.
  MachineInstr *Narrow;
  /// The S_XOR_term that ends the body, before the branch to the header.
  MachineInstr *Advance;
};

class WaterfallRepair : public LateRulePass {
public:
  static inline char ID = 0;
  WaterfallRepair() : LateRulePass(ID, "strict_waterfall_to_uniform_loop") {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<LiveIntervalsWrapperPass>();
    AU.setPreservesAll();
    LateRulePass::getAnalysisUsage(AU);
  }

private:
  void repair(MachineFunction &MF) override;
};
} // namespace

static std::optional<Waterfall> findStrictWaterfall(MachineBasicBlock &Body) {
  using namespace AMDGPU;
  auto Advance = Body.getFirstTerminator();
  if (Advance == Body.end() || Body.pred_size() != 1 ||
      !is_contained({S_XOR_B32_term, S_XOR_B64_term}, Advance->getOpcode()))
    return std::nullopt;
  MachineBasicBlock &Header = **Body.pred_begin();
  auto Branch = next_nodbg(Advance, Body.end());
  if (Branch == Body.end() || Branch->getOpcode() != S_CBRANCH_EXECNZ ||
      Branch->getOperand(0).getMBB() != &Header)
    return std::nullopt;
  auto Enter = find_if(Header, entersStrictMode);
  auto Narrow = find_if(Header, [&](const MachineInstr &MI) {
    return is_contained({S_AND_SAVEEXEC_B32, S_AND_SAVEEXEC_B64},
                        MI.getOpcode()) &&
           Advance->readsVirtualRegister(MI.getOperand(0).getReg());
  });
  if (Enter == Header.end() || Narrow == Header.end())
    return std::nullopt;
  return Waterfall{&*Enter, &*Narrow, &*Advance};
}

static bool isUnread(const MachineInstr &MI, const MachineRegisterInfo &MRI) {
  return (MI.isCopy() || isArithmetic(MI)) && MI.getNumExplicitDefs() &&
         all_of(MI.all_defs(), [&](const MachineOperand &Def) {
           return Def.getReg().isVirtual() ? MRI.use_nodbg_empty(Def.getReg())
                                           : Def.isDead();
         });
}

/// The loop's own compares may read copies that only the active lanes made.
static void compareAnew(MachineInstr &Narrow) {
  MachineBasicBlock &Header = *Narrow.getParent();
  MachineRegisterInfo &MRI = Header.getParent()->getRegInfo();
  const TargetSubtargetInfo &ST = Header.getParent()->getSubtarget();
  MachineOperand &Served = Narrow.getOperand(1);
  auto Build = [&](unsigned Opcode) {
    return BuildMI(Header, Narrow, Narrow.getDebugLoc(),
                   ST.getInstrInfo()->get(Opcode),
                   MRI.cloneVirtualRegister(Narrow.getOperand(0).getReg()));
  };
  Register Same;
  for (MachineInstr &Read : Header) {
    if (Read.getOpcode() != AMDGPU::V_READFIRSTLANE_B32)
      continue;
    Read.clearKillInfo();
    const MachineOperand &First = Read.getOperand(0);
    Register Word = Build(AMDGPU::V_CMP_EQ_U32_e64)
                        .addUse(First.getReg(), {}, First.getSubReg())
                        .add(Read.getOperand(1))
                        .getReg(0);
    Same = Same ? Build(LaneMasks::of(ST).And)
                      .addUse(Same)
                      .addUse(Word)
                      .setOperandDead(3)
                      .getReg(0)
                : Word;
    Served.setReg(Same);
  }
  for (MachineInstr &MI : make_early_inc_range(reverse(Header)))
    if (isUnread(MI, MRI))
      MI.eraseFromParent();
}

/// A result seems dead until its round's piece writes it. The VGPR for spilled
/// SGPRs, which are written whatever EXEC is, could then take its place.
static void keepResultsLive(const Waterfall &Loop, const LiveIntervals &LIS) {
  MachineBasicBlock &Header = *Loop.Narrow->getParent();
  MachineBasicBlock &Body = *Loop.Advance->getParent();
  MachineFunction &MF = *Body.getParent();
  MachineInstr *Piece = nullptr;
  SmallSetVector<Register, 4> Results;
  for (MachineInstr &MI : Body) {
    if (entersStrictMode(MI) || exitsStrictMode(MI))
      Piece = entersStrictMode(MI) ? &MI : nullptr;
    else if (Piece)
      for (const MachineOperand &Def : MI.all_defs())
        if (Register Reg = Def.getReg();
            Reg.isVirtual() &&
            LIS.isLiveOutOfMBB(LIS.getInterval(Reg), &Body) &&
            !LIS.isLiveInToMBB(LIS.getInterval(Reg), &Header) &&
            Results.insert(Reg))
          MachineInstrBuilder(MF, Piece).addReg(Reg, RegState::Implicit);
  }
  for (MachineBasicBlock *Before : Header.predecessors())
    if (Before != &Body)
      for (Register Reg : Results)
        BuildMI(
            *Before, Before->getFirstTerminator(), DebugLoc(),
            MF.getSubtarget().getInstrInfo()->get(TargetOpcode::IMPLICIT_DEF),
            Reg);
}

static void countStrictLanes(const Waterfall &Loop) {
  using namespace AMDGPU;
  MachineBasicBlock &Header = *Loop.Narrow->getParent();
  MachineBasicBlock &Body = *Loop.Advance->getParent();
  MachineRegisterInfo &MRI = Body.getParent()->getRegInfo();
  const TargetSubtargetInfo &ST = Body.getParent()->getSubtarget();
  LaneMasks Masks = LaneMasks::of(ST);
  bool IsWave32 = waveSize(ST) == 32;
  bool IsWholeWave = Loop.Enter->getOpcode() == ENTER_STRICT_WWM;
  auto Build = [&, DL = Loop.Advance->getDebugLoc()](
                   MachineBasicBlock &MBB, MachineBasicBlock::iterator Place,
                   unsigned Opcode) {
    return BuildMI(MBB, Place, DL, ST.getInstrInfo()->get(Opcode));
  };
  MRI.leaveSSA();
  Register Active = Loop.Narrow->getOperand(0).getReg();
  Register Served = Loop.Narrow->getOperand(1).getReg();
  Register Pending = MRI.cloneVirtualRegister(Active);
  for (MachineBasicBlock *Before : Header.predecessors()) {
    if (Before == &Body)
      continue;
    auto End = Before->getFirstTerminator();
    if (IsWholeWave)
      Build(*Before, End, Masks.Move).addDef(Pending).addImm(-1);
    else
      Build(*Before, End, IsWave32 ? S_WQM_B32 : S_WQM_B64)
          .addDef(Pending)
          .addUse(Masks.Exec);
  }

  // The header becomes one piece, which picks among the pending lanes.
  Loop.Enter->removeFromParent();
  for (MachineInstr &MI : make_early_inc_range(Header))
    if (entersStrictMode(MI) || exitsStrictMode(MI))
      MI.eraseFromParent();
  Build(Header, Header.begin(), Masks.Move).addDef(Masks.Exec).addUse(Pending);
  Header.insert(Header.begin(), Loop.Enter);
  Build(Header, Loop.Narrow, IsWholeWave ? EXIT_STRICT_WWM : EXIT_STRICT_WQM)
      .addDef(Masks.Exec)
      .addUse(Loop.Enter->getOperand(0).getReg());

  for (MachineInstr &MI : Body)
    if (entersStrictMode(MI))
      Build(Body, std::next(MI.getIterator()), Masks.Move)
          .addDef(Masks.Exec)
          .addUse(Served);

  // The active lanes leave as before, but no longer decide when the loop ends.
  MachineInstr &Branch =
      *next_nodbg(Loop.Advance->getIterator(), Body.instr_end());
  Register Rest = MRI.cloneVirtualRegister(Active);
  for (auto [Result, From] : {std::pair(Rest, Active), {Pending, Pending}})
    Build(Body, Loop.Advance, Masks.AndNot)
        .addDef(Result)
        .addUse(From)
        .addUse(Served);
  Build(Body, Branch, IsWave32 ? S_MOV_B32_term : S_MOV_B64_term)
      .addDef(Masks.Exec)
      .addUse(Rest);
  Build(Body, Branch, S_CBRANCH_SCC1).addMBB(&Header);
  Branch.eraseFromParent();
  Loop.Advance->eraseFromParent();
}

void WaterfallRepair::repair(MachineFunction &MF) {
  SmallVector<Waterfall> Loops;
  for (MachineBasicBlock &MBB : MF)
    if (std::optional<Waterfall> Loop = findStrictWaterfall(MBB))
      Loops.push_back(*Loop);
  if (Loops.empty())
    return;
  LiveIntervals &LIS = getAnalysis<LiveIntervalsWrapperPass>().getLIS();
  for (const Waterfall &Loop : Loops) {
    report(*Loop.Narrow);
    keepResultsLive(Loop, LIS);
    compareAnew(*Loop.Narrow);
    countStrictLanes(Loop);
  }
  LIS.getSlotIndexes()->reanalyze(MF);
  LIS.reanalyze(MF);
}

static const RegisterPass<WaterfallRepair>
    RegisterWaterfallRepair("burnish-waterfall-repair",
                            "Burnish waterfall repair");
