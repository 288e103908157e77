// The pass of td/Scheduling/IssueOrder.td, which runs before gcn-create-vopd.
// It cuts each block into regions, and schedules and allocates each anew.

#include "Core/GlobalISelPass.h"
#include "Core/RuleControl.h"
#include "Hardware/DualIssue.h"
#include "Hardware/LaneMasks.h"
#include "Scheduling/IssueOrderPairs.h"
#include "Scheduling/IssueOrderWaits.h"

using namespace burnish;

static constexpr StringLiteral PairRule = "independent_instructions_to_pair";
static constexpr StringLiteral WaitRule = "waiting_instruction_to_later";

/// How far a step may move up. The second is for when registers run short.
static constexpr std::array Windows = {20U, 6U};
/// How many instructions are allocated together.
static constexpr unsigned MaxRegionSize = 256;
/// How far apart the moves of one copy may be.
static constexpr unsigned MaxMoveDistance = 32;

/// Whether values may neither move past \p MI nor be renamed across it.
static bool endsRegion(const MachineInstr &MI, const TargetRegisterInfo &TRI) {
  return MI.isCall() || MI.isInlineAsm() || MI.isTerminator() ||
         MI.isPosition() || MI.hasUnmodeledSideEffects() ||
         MI.getFlag(MachineInstr::FrameSetup) ||
         MI.getFlag(MachineInstr::FrameDestroy) ||
         MI.modifiesRegister(AMDGPU::EXEC, &TRI);
}

/// Whether the moves after \p First write all else of \p Tuple before any of
/// that is read.
static bool isFilledByMoves(const MachineInstr &First, MCRegister Tuple,
                            const TargetRegisterInfo &TRI) {
  SmallVector<MCRegister, 4> Open;
  for (MCRegister Part : TRI.subregs(Tuple))
    if (vgprNumber(Part, TRI) && Part != First.getOperand(0).getReg().asMCReg())
      Open.push_back(Part);
  unsigned Distance = 0;
  for (const MachineInstr &MI : instructionsWithoutDebug(
           std::next(First.getIterator()), First.getParent()->instr_end())) {
    if (Open.empty() || ++Distance > MaxMoveDistance || endsRegion(MI, TRI) ||
        any_of(Open,
               [&](MCRegister Part) { return MI.readsRegister(Part, &TRI); }))
      break;
    if (MI.getOpcode() == AMDGPU::V_MOV_B32_e32)
      erase(Open, MI.getOperand(0).getReg().asMCReg());
  }
  return Open.empty();
}

/// The first move of a tuple's copy claims to write all of it, and so could not
/// be paired with the second.
static bool dropTupleResults(MachineBasicBlock &MBB,
                             const TargetRegisterInfo &TRI) {
  bool Changed = false;
  for (MachineInstr &MI : MBB) {
    if (MI.getOpcode() != AMDGPU::V_MOV_B32_e32)
      continue;
    for (const MachineOperand &MO : MI.implicit_operands())
      if (MO.isReg() && MO.isDef() &&
          TRI.isSuperRegister(MI.getOperand(0).getReg(), MO.getReg()) &&
          isFilledByMoves(MI, MO.getReg(), TRI)) {
        MI.removeOperand(MO.getOperandNo());
        Changed = true;
        break;
      }
  }
  return Changed;
}

/// Each of the two moves of a 64-bit value claims to write both halves. This is
/// the half that \p MI, if it is such a move, leaves as it was.
static MCRegister findKeptHalf(const MachineInstr &MI,
                               const TargetRegisterInfo &TRI) {
  if (MI.getOpcode() != AMDGPU::V_MOV_B32_e32)
    return {};
  for (const MachineOperand &MO : drop_begin(MI.all_defs())) {
    MCRegister Low = TRI.getSubReg(MO.getReg(), AMDGPU::sub0);
    if (Low && !TRI.getSubReg(MO.getReg(), AMDGPU::sub2))
      return Low == MI.getOperand(0).getReg().asMCReg()
                 ? TRI.getSubReg(MO.getReg(), AMDGPU::sub1)
                 : Low;
  }
  return {};
}

static void stepBackward(LiveRegUnits &Live, const MachineInstr &MI,
                         const TargetRegisterInfo &TRI) {
  MCRegister Half = findKeptHalf(MI, TRI);
  bool StaysLive = Half && !Live.available(Half);
  Live.stepBackward(MI);
  if (StaysLive)
    Live.addReg(Half);
}

/// Tail merging may put the two moves in different blocks. The first one's
/// result is then missing from the live-ins.
static LiveRegUnits findUnlistedLiveIns(const MachineFunction &MF,
                                        const TargetRegisterInfo &TRI) {
  LiveRegUnits Unlisted(TRI);
  for (const MachineBasicBlock &MBB : MF) {
    SmallVector<MCRegister> Halves;
    for (const MachineInstr &MI : MBB)
      if (MCRegister Half = findKeptHalf(MI, TRI))
        Halves.push_back(Half);
    if (Halves.empty())
      continue;
    LiveRegUnits Live(TRI);
    Live.addLiveOuts(MBB);
    for (const MachineInstr &MI :
         reverse(instructionsWithoutDebug(MBB.begin(), MBB.end())))
      stepBackward(Live, MI, TRI);
    for (MCRegister Half : Halves)
      if (!Live.available(Half) && !MBB.isLiveIn(Half))
        Unlisted.addReg(Half);
  }
  return Unlisted;
}

namespace {
class BlockOrderer {
public:
  BlockOrderer(MachineFunction &MF, const RuleControl &Rules, bool Pairs,
               bool Hides)
      : Rules(Rules), File(MF), Unlisted(findUnlistedLiveIns(MF, File.TRI)),
        Pairs(Pairs), Hides(Hides) {}

  bool reorder(MachineBasicBlock &MBB) const;

private:
  bool reorder(Region &R) const;

  const RuleControl &Rules;
  RegisterFile File;
  LiveRegUnits Unlisted;
  bool Pairs, Hides;
};

class IssueOrder : public GlobalISelPass {
public:
  static inline char ID = 0;
  IssueOrder() : GlobalISelPass(ID) {}

private:
  bool run(MachineFunction &MF) override;
};
} // namespace

bool BlockOrderer::reorder(Region &R) const {
  for (unsigned Window : Windows) {
    Schedule Plan = R.schedule();
    size_t Unpaired = Plan.Steps.size();
    // In the order of time, a near partner is one that costs no wait.
    bool WaitsLess = Hides && hideWaits(Plan, Window);
    if (Pairs)
      formPairs(R, Plan, Window);
    if (Plan.Steps.size() < Unpaired)
      WaitsLess |= Hides && hideWaits(Plan, Window);
    else if (!WaitsLess)
      return false;
    if (!R.apply(Plan))
      continue;
    for (const Step &S : Plan.Steps)
      if (S.IsPair)
        Rules.fires(PairRule, *S.Instructions.front());
    if (WaitsLess)
      Rules.fires(WaitRule, *Plan.Steps.front().Instructions.front());
    return true;
  }
  return false;
}

bool BlockOrderer::reorder(MachineBasicBlock &MBB) const {
  LiveRegUnits Live = Unlisted;
  Live.addLiveOuts(MBB);
  // Liveness runs backwards, so the last region comes first.
  SmallVector<MachineInstr *> Pending(
      make_pointer_range(instructionsWithoutDebug(MBB.begin(), MBB.end())));
  bool Changed = Pairs && dropTupleResults(MBB, File.TRI);
  while (!Pending.empty()) {
    if (endsRegion(*Pending.back(), File.TRI)) {
      const MachineInstr &Boundary = *Pending.pop_back_val();
      Live.stepBackward(Boundary);
      // The mask of a tail call may name registers that our caller counts on.
      if (Boundary.isReturn())
        Live.addLiveOuts(MBB);
      continue;
    }
    LiveRegUnits LiveOut = Live;
    MachineBasicBlock::iterator Begin = Pending.back();
    MachineBasicBlock::iterator End = next_nodbg(Begin, MBB.end());
    unsigned Size = 0;
    for (; Size < MaxRegionSize && !Pending.empty() &&
           !endsRegion(*Pending.back(), File.TRI);
         ++Size) {
      Begin = Pending.pop_back_val();
      stepBackward(Live, *Begin, File.TRI);
    }
    if (Size > 1) {
      Region R({Begin, End}, LiveOut, File);
      Changed |= reorder(R);
    }
  }
  return Changed;
}

bool IssueOrder::run(MachineFunction &MF) {
  const TargetSubtargetInfo &ST = MF.getSubtarget();
  // gfx1250 has other pairs, and more registers than an operand can name.
  if (!MF.getProperties().hasSelected() ||
      !MF.getProperties().hasTracksLiveness() ||
      (waveSize(ST) != 32 && !ST.hasFeature(AMDGPU::FeatureGfx11Insts)) ||
      ST.hasFeature(AMDGPU::FeatureGfx1250Insts) ||
      MF.getFunction().getCallingConv() == CallingConv::AMDGPU_Gfx_WholeWave)
    return false;
  RuleControl Rules(MF);
  bool Pairs = ST.hasFeature(AMDGPU::FeatureVopd) && waveSize(ST) == 32 &&
               Rules.isEnabled(PairRule);
  bool Hides = Rules.isEnabled(WaitRule);
  if (!Pairs && !Hides)
    return false;
  BlockOrderer Orderer(MF, Rules, Pairs, Hides);
  bool Changed = false;
  for (MachineBasicBlock &MBB : MF)
    Changed |= Orderer.reorder(MBB);
  return Changed;
}

static const RegisterPass<IssueOrder> RegisterIssueOrder("burnish-issue-order",
                                                         "Burnish issue order");
