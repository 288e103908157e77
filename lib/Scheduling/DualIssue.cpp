// Prepares the pairs of gcn-create-vopd, which runs next: it brings independent
// instructions together, and gives their values registers in different banks.

#include "Hardware/DualIssue.h"
#include "Core/LateRulePass.h"
#include "Hardware/LaneMasks.h"
#include "Scheduling/DualIssueRegion.h"

using namespace burnish;

/// How far apart the halves of a pair may stand, and how many instructions are
/// allocated together.
static constexpr unsigned MaxDistance = 32;
static constexpr unsigned MaxRegionSize = 256;

static constexpr unsigned VGPRBanks = 4;

/// Whether the inputs of \p MI can change ports, in a pair with \p Other.
static bool canCommute(const MachineInstr &MI, const MachineInstr &Other) {
  if (MI.getOpcode() == AMDGPU::V_MOV_B32_e32)
    return operandOn(Port::First, MI) && dualRole(Other) == DualRole::Either;
  return !is_contained({AMDGPU::V_CNDMASK_B32_e32, AMDGPU::V_LSHLREV_B32_e32,
                        AMDGPU::V_FMAMK_F32},
                       MI.getOpcode()) &&
         operandOn(Port::First, MI) && operandOn(Port::Second, MI);
}

/// Anything else keeps its order, so no access starts later for a pair.
static bool canDelay(const Step &S) {
  const MachineInstr &MI = *S.Instructions.front();
  return opcodeName(MI).starts_with("V_") && !MI.mayLoadOrStore();
}

namespace {
class PairFinder {
public:
  explicit PairFinder(Region &R)
      : R(R), Wanted(R.Values.size()), IsRead(R.resourceCount()),
        IsWritten(R.resourceCount()) {
    for (auto [Index, Value] : enumerate(R.Values))
      if (Value.IsFixed)
        Wanted.decide(Index, Value.Number % 2);
  }

  /// Returns whether there are pairs, and registers for them.
  bool run() {
    bool Found = false;
    // A pair takes the place of its second half.
    for (unsigned Place = 0; Place < R.Steps.size();)
      if (findPartner(Place))
        Found = true;
      else
        ++Place;
    return Found && R.allocate(Wanted);
  }

private:
  bool separateBanks(const MachineInstr &A, const MachineInstr &B,
                     bool Crossed);
  bool join(Step &First, const Step &Second);
  bool findPartner(unsigned Place);

  Region &R;
  Parities Wanted;
  /// By the first half, and by the steps that must follow it.
  BitVector IsRead, IsWritten;
};
} // namespace

bool PairFinder::separateBanks(const MachineInstr &A, const MachineInstr &B,
                               bool Crossed) {
  bool ByParity = needsInputsOfEachParity(A.getMF()->getSubtarget());
  // From gfx12 the second of two moves reads through the addend's port.
  bool AreMoves = A.isMoveImmediate() && B.isMoveImmediate();
  SmallVector<std::pair<unsigned, unsigned>, 4> Conflicts;
  for (Port P : {Port::Result, Port::First, Port::Second, Port::Addend}) {
    bool IsInput = P == Port::First || P == Port::Second;
    Port Other = P == Port::First ? Port::Second : Port::First;
    const MachineOperand *X = operandOn(Crossed && IsInput ? Other : P, A);
    const MachineOperand *Y = operandOn(P, B);
    if (!X || !Y)
      continue;
    const VectorValue &V = R.Values[R.valueOf(*X)],
                      &W = R.Values[R.valueOf(*Y)];
    bool AreApart = AreMoves || (V.IsFixed && W.IsFixed &&
                                 V.Number % VGPRBanks != W.Number % VGPRBanks);
    if (ByParity || !IsInput || !AreApart)
      Conflicts.emplace_back(R.valueOf(*X), R.valueOf(*Y));
  }
  return Wanted.separate(Conflicts);
}

bool PairFinder::join(Step &First, const Step &Second) {
  MachineInstr &A = *First.Instructions.front();
  MachineInstr &B = *Second.Instructions.front();
  if (Second.IsPair || !fitOnePair(A, B))
    return false;
  if (!separateBanks(A, B, /*Crossed=*/false)) {
    auto [Turned, Kept] =
        canCommute(A, B) ? std::pair(&A, &B) : std::pair(&B, &A);
    if (!canCommute(*Turned, *Kept) || !separateBanks(*Turned, *Kept, true))
      return false;
    First.Commuted = Turned;
  }
  First.Instructions.append(Second.Instructions);
  First.Touched.append(Second.Touched);
  First.Reads.append(Second.Reads);
  First.Writes.append(Second.Writes);
  return First.IsPair = true;
}

bool PairFinder::findPartner(unsigned Place) {
  Step &First = R.Steps[Place];
  if (First.IsPair || dualRole(*First.Instructions.front()) == DualRole::None)
    return false;
  IsRead.reset();
  IsWritten.reset();
  SmallVector<unsigned> Before, After;
  auto Hold = [&](const Step &S) {
    for_each(S.Reads, [&](unsigned Resource) { IsRead.set(Resource); });
    for_each(S.Writes, [&](unsigned Resource) { IsWritten.set(Resource); });
  };
  auto Meets = [](ArrayRef<unsigned> Resources, const BitVector &Held) {
    return any_of(Resources, [&](unsigned Resource) { return Held[Resource]; });
  };
  Hold(First);
  for (unsigned Next = Place + 1;
       Next < R.Steps.size() && Next <= Place + MaxDistance; ++Next) {
    const Step &S = R.Steps[Next];
    // A pair reads all its inputs first, so it may overwrite its own.
    bool Follows = Meets(S.Reads, IsWritten) || Meets(S.Writes, IsWritten);
    bool Overwrites = Meets(S.Writes, IsRead);
    if (!Follows && (!Overwrites || After.empty()) && join(First, S)) {
      SmallVector<Step, 0> Order;
      Before.push_back(Place);
      for (unsigned Old : concat<unsigned>(Before, After))
        Order.push_back(std::move(R.Steps[Old]));
      move(Order, R.Steps.begin() + Place);
      R.Steps.erase(R.Steps.begin() + Next);
      return true;
    }
    if (!Follows && !Overwrites) {
      Before.push_back(Next);
    } else if (canDelay(S)) {
      After.push_back(Next);
      Hold(S);
    } else {
      break;
    }
  }
  return false;
}

/// Whether values may neither move past \p MI nor be renamed across it.
static bool endsRegion(const MachineInstr &MI, const TargetRegisterInfo &TRI) {
  return MI.isCall() || MI.isInlineAsm() || MI.isTerminator() ||
         MI.isPosition() || MI.hasUnmodeledSideEffects() ||
         MI.getFlag(MachineInstr::FrameSetup) ||
         MI.getFlag(MachineInstr::FrameDestroy) ||
         MI.modifiesRegister(AMDGPU::EXEC, &TRI);
}

namespace {
class DualIssue : public LateRulePass {
public:
  static inline char ID = 0;
  DualIssue() : LateRulePass(ID, "independent_instructions_to_pair") {}

private:
  void repair(MachineFunction &MF) override;
  void pairWithin(MachineBasicBlock &MBB, const RegisterFile &File);
};
} // namespace

void DualIssue::pairWithin(MachineBasicBlock &MBB, const RegisterFile &File) {
  LiveRegUnits Live(File.TRI);
  Live.addLiveOuts(MBB);
  // Liveness runs backwards, so the last region comes first.
  SmallVector<MachineInstr *> Pending;
  for (MachineInstr &MI : instructionsWithoutDebug(MBB.begin(), MBB.end()))
    Pending.push_back(&MI);
  while (!Pending.empty()) {
    if (endsRegion(*Pending.back(), File.TRI)) {
      Live.stepBackward(*Pending.pop_back_val());
      continue;
    }
    LiveRegUnits LiveOut = Live;
    MachineBasicBlock::iterator Begin = Pending.back();
    MachineBasicBlock::iterator End = next_nodbg(Begin, MBB.end());
    unsigned Halves = 0;
    for (unsigned Size = 0; Size < MaxRegionSize && !Pending.empty() &&
                            !endsRegion(*Pending.back(), File.TRI);
         ++Size) {
      Begin = Pending.pop_back_val();
      Live.stepBackward(*Begin);
      Halves += dualRole(*Begin) != DualRole::None;
    }
    if (Halves < 2)
      continue;
    Region R({Begin, End}, LiveOut, File);
    if (!PairFinder(R).run())
      continue;
    R.rewrite();
    for (const Step &S : R.Steps)
      if (S.IsPair)
        report(*S.Instructions.front());
  }
}

void DualIssue::repair(MachineFunction &MF) {
  const TargetSubtargetInfo &ST = MF.getSubtarget();
  // gfx1250 has other pairs, and more registers than an operand can name.
  if (!ST.hasFeature(AMDGPU::FeatureVopd) || waveSize(ST) != 32 ||
      ST.hasFeature(AMDGPU::FeatureGfx1250Insts) ||
      !MF.getProperties().hasTracksLiveness() ||
      MF.getFunction().getCallingConv() == CallingConv::AMDGPU_Gfx_WholeWave)
    return;
  RegisterFile File(MF);
  for (MachineBasicBlock &MBB : MF)
    pairWithin(MBB, File);
}

static const RegisterPass<DualIssue> RegisterDualIssue("burnish-dual-issue",
                                                       "Burnish dual issue");
