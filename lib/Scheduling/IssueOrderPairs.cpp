#include "Scheduling/IssueOrderPairs.h"
#include "Core/LateRulePass.h"
#include "Hardware/DualIssue.h"

using namespace burnish;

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
  PairFinder(const Region &R, Schedule &Plan, unsigned Window)
      : R(R), Plan(Plan), Window(Window), IsRead(R.resourceCount()),
        IsWritten(R.resourceCount()) {}

  bool findPartner(unsigned Place);

private:
  bool separateBanks(const MachineInstr &A, const MachineInstr &B,
                     bool Crossed);
  bool join(Step &First, Step &Second, bool Overwrites);

  const Region &R;
  Schedule &Plan;
  unsigned Window;
  /// By the first half, and by the steps that must follow it.
  BitVector IsRead, IsWritten;
};
} // namespace

bool PairFinder::separateBanks(const MachineInstr &A, const MachineInstr &B,
                               bool Crossed) {
  bool ByParity = needsInputsOfEachParity(A.getMF()->getSubtarget());
  // From gfx12 the second of two moves reads through the addend's port.
  bool AreMoves = !Crossed && A.isMoveImmediate() && B.isMoveImmediate();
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
  return Plan.Wanted.separate(Conflicts);
}

/// Makes \p First the pair. Its second half may overwrite an input of the
/// first, as the step \p Second does if \p Overwrites.
bool PairFinder::join(Step &First, Step &Second, bool Overwrites) {
  MachineInstr &A = *First.Instructions.front();
  MachineInstr &B = *Second.Instructions.front();
  bool Leads = dualRole(A) == DualRole::Either;
  if (Second.IsPair || !fitOnePair(A, B) || (Overwrites && !Leads))
    return false;
  MachineInstr *Turned = nullptr;
  if (!separateBanks(A, B, /*Crossed=*/false)) {
    if (canCommute(B, A) && separateBanks(B, A, /*Crossed=*/true))
      Turned = &B;
    else if (canCommute(A, B) && !(Overwrites && A.isMoveImmediate()) &&
             separateBanks(A, B, /*Crossed=*/true))
      Turned = &A;
    else
      return false;
  }
  // A move that is turned becomes an addition.
  if (!Leads || (Turned == &A && A.isMoveImmediate()))
    std::swap(First, Second);
  First.Instructions.append(Second.Instructions);
  First.Touched.append(Second.Touched);
  First.Reads.append(Second.Reads);
  First.Writes.append(Second.Writes);
  First.Commuted = Turned;
  return First.IsPair = true;
}

bool PairFinder::findPartner(unsigned Place) {
  Step &First = Plan.Steps[Place];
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
       Next < Plan.Steps.size() && Next <= Place + Window; ++Next) {
    Step &S = Plan.Steps[Next];
    bool Follows = Meets(S.Reads, IsWritten) || Meets(S.Writes, IsWritten);
    bool Overwrites = Meets(S.Writes, IsRead);
    if (!Follows && (!Overwrites || After.empty()) &&
        join(First, S, Overwrites)) {
      SmallVector<Step, 0> Order;
      Before.push_back(Place);
      for (unsigned Old : concat<unsigned>(Before, After))
        Order.push_back(std::move(Plan.Steps[Old]));
      move(Order, Plan.Steps.begin() + Place);
      Plan.Steps.erase(Plan.Steps.begin() + Next);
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

void burnish::formPairs(const Region &R, Schedule &Plan, unsigned Window) {
  PairFinder Finder(R, Plan, Window);
  // A pair takes the place of its second half.
  for (unsigned Place = 0; Place < Plan.Steps.size();)
    if (!Finder.findPartner(Place))
      ++Place;
}
