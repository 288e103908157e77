// si-wqm turns more lanes on for each piece of a waterfall loop that strict
// code reads, but the loop counts its lanes in EXEC between the pieces. It may
// then pick a lane that it never serves. This pass runs next, and makes each
// round one piece, with the lanes still to serve in a register.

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
    AU.addUsedIfAvailable<LiveIntervalsWrapperPass>();
    AU.setPreservesAll();
    LateRulePass::getAnalysisUsage(AU);
  }

private:
  void repair(MachineFunction &MF) override;
};
} // namespace

static bool entersStrictMode(const MachineInstr &MI) {
  return is_contained({AMDGPU::ENTER_STRICT_WWM, AMDGPU::ENTER_STRICT_WQM},
                      MI.getOpcode());
}

static bool switchesMode(const MachineInstr &MI) {
  return entersStrictMode(MI) ||
         is_contained({AMDGPU::EXIT_STRICT_WWM, AMDGPU::EXIT_STRICT_WQM},
                      MI.getOpcode());
}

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

static void makeUniform(const Waterfall &Loop) {
  using namespace AMDGPU;
  MachineBasicBlock &Header = *Loop.Narrow->getParent();
  MachineBasicBlock &Body = *Loop.Advance->getParent();
  MachineFunction &MF = *Body.getParent();
  const TargetInstrInfo &TII = *MF.getSubtarget().getInstrInfo();
  LaneMasks Masks = LaneMasks::of(MF.getSubtarget());
  DebugLoc DL = Loop.Advance->getDebugLoc();
  MF.getRegInfo().leaveSSA();
  Register Pending =
      MF.getRegInfo().cloneVirtualRegister(Loop.Narrow->getOperand(0).getReg());
  for (MachineBasicBlock *Before : Header.predecessors())
    if (Before != &Body)
      BuildMI(*Before, Before->getFirstTerminator(), DL, TII.get(Masks.Move),
              Pending)
          .addImm(-1);

  // si-pre-allocate-wwm-regs knows the mode only within a block.
  Loop.Enter->removeFromParent();
  Body.splice(Body.begin(), &Header, Header.begin(),
              Header.getFirstTerminator());
  for (MachineInstr &MI : make_early_inc_range(Body))
    if (switchesMode(MI))
      MI.eraseFromParent();
  BuildMI(Body, Body.begin(), DL, TII.get(Masks.And), Masks.Exec)
      .addUse(Masks.Exec)
      .addUse(Pending)
      .setOperandDead(3);
  Body.insert(Body.begin(), Loop.Enter);

  MachineInstr &Branch =
      *next_nodbg(Loop.Advance->getIterator(), Body.instr_end());
  BuildMI(Body, Loop.Advance, DL, TII.get(Masks.AndNot), Pending)
      .addUse(Loop.Narrow->getOperand(0).getReg())
      .addUse(Masks.Exec);
  BuildMI(Body, Loop.Advance, DL,
          TII.get(Loop.Enter->getOpcode() == ENTER_STRICT_WWM
                      ? EXIT_STRICT_WWM
                      : EXIT_STRICT_WQM),
          Masks.Exec)
      .addUse(Loop.Enter->getOperand(0).getReg());
  BuildMI(Body, Branch, DL, TII.get(S_CBRANCH_SCC1)).addMBB(&Header);
  Branch.eraseFromParent();
  Loop.Advance->eraseFromParent();
}

void WaterfallRepair::repair(MachineFunction &MF) {
  bool Found = false;
  for (MachineBasicBlock &MBB : MF)
    if (std::optional<Waterfall> Loop = findStrictWaterfall(MBB)) {
      report(*Loop->Narrow);
      compareAnew(*Loop->Narrow);
      makeUniform(*Loop);
      Found = true;
    }
  if (auto *Intervals = getAnalysisIfAvailable<LiveIntervalsWrapperPass>();
      Intervals && Found) {
    Intervals->getLIS().getSlotIndexes()->reanalyze(MF);
    Intervals->getLIS().reanalyze(MF);
  }
}

static const RegisterPass<WaterfallRepair>
    RegisterWaterfallRepair("burnish-waterfall-repair",
                            "Burnish waterfall repair");
