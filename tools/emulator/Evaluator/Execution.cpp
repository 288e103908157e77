#include "Evaluator/Execution.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Support/CommandLine.h"

using namespace burnish;
using namespace llvm;

static cl::opt<bool>
    TraceObstacles("trace-obstacles",
                   cl::desc("Say where each run of the IR found no outcome"));

void WaveState::retire(unsigned Lane, const Obstruction &Problem) {
  Gone |= laneBit(Lane);
  if (!(Live & laneBit(Lane))) // A helper only matters to those who read it.
    return;
  GroupOutcome &Result = Group.Result;
  Result.Culprits.push_back(FirstItem + Lane);
  Result.SawUndefined |= Problem.IsUndefinedBehaviour;
  if (!Result.Obstacle.empty())
    return;
  Result.Obstacle = Problem.Why;
  if (TraceObstacles && Current)
    errs() << Problem.Why << " in work-item " << FirstItem + Lane << " of "
           << Current->getFunction()->getName() << ", near:" << *Current
           << '\n';
}

void Execution::fail(unsigned Lane, const Obstruction &Problem) {
  fill(Lane, Certainty::Open);
  if (!IsWide)
    Wave.retire(Lane, Problem);
}

void Execution::fill(unsigned Lane, Certainty State) const {
  for (unsigned Part = 0; Part < Zero.size(); ++Part)
    Out.at(Lane, Part) = {Zero[Part].Bits, State};
}

void Execution::setInteger(unsigned Lane, uint64_t Bits) const {
  Out.at(Lane) = {APInt(Zero[0].Bits.getBitWidth(), Bits, false, true)};
}

const Scalar *Execution::uniform(unsigned Operand) const {
  const Scalar &First = In[Operand].at(countr_zero(Lanes));
  bool Agree = true;
  forEachLaneIn(Lanes, [&](unsigned Lane) {
    const Scalar &S = In[Operand].at(Lane);
    Agree &= S.isKnown() && S.Bits == First.Bits;
  });
  return Agree ? &First : nullptr;
}

Meaning burnish::byByteFormat(function_ref<Meaning(bool)> Make) {
  Meaning Signed = Make(false);
  if (!Signed)
    return nullptr;
  return [Signed, Unsigned = Make(true)](Execution &X) {
    (X.Wave.Group.Start.Target.HasUnsignedZeroBytes ? Unsigned : Signed)(X);
  };
}

void burnish::copyOperand(Execution &X) {
  X.eachLane([&](unsigned Lane) { copy(X.In[0][Lane], X.Out[Lane].begin()); });
}

void burnish::leaveOpen(Execution &X) {
  X.eachLane([&](unsigned Lane) { X.fill(Lane, Certainty::Open); });
}

StringRef burnish::targetIntrinsicName(const Value &V) {
  const auto *Call = dyn_cast<IntrinsicInst>(&V);
  if (!Call || !Call->getIntrinsicID())
    return "";
  StringRef Name = Intrinsic::getBaseName(Call->getIntrinsicID());
  return Name.consume_front("llvm.amdgcn.") ? Name : "";
}
