#include "Evaluator/Lockstep.h"
#include "Evaluator/Accesses.h"
#include "Support.h"
#include "llvm/IR/Instructions.h"

using namespace burnish;
using namespace llvm;

constexpr unsigned MaxCallDepth = 200;

View Lockstep::Frame::view(Slot S) {
  if (S.IsConstant)
    return {Code->Constants.data() + S.First, 0, S.Count};
  return {Values.data() + size_t(S.First) * NumLanes, S.Count, S.Count};
}

Lockstep::Lockstep(Routines &Code, GroupState &Group, unsigned FirstItem,
                   unsigned NumLanes, ArrayRef<std::vector<Datum>> Arguments)
    : Code(Code), Wave(Group, FirstItem), X(Wave) {
  uint64_t Present = maskTrailingOnes<uint64_t>(NumLanes);
  Wave.Live = Group.Start.Live & Present;
  Wave.HasHelpers = Code.MayUseHelpers;
  uint64_t Quads = Wave.HasHelpers ? wholeQuads(Wave.Live) : Wave.Live;
  bool FollowsHelpers = Code.Entry.getCallingConv() == CallingConv::AMDGPU_PS;
  uint64_t Lanes = FollowsHelpers ? Quads & Present : Wave.Live;
  Wave.Gone = Quads & ~Lanes;
  Frame &F = push(Code.Entry, Lanes, true);
  for (auto [Parameter, Values] : zip(F.Code->Parameters, Arguments)) {
    View To = F.view(Parameter);
    ArrayRef<Datum> Given = Values;
    forEachLaneIn(Lanes, [&](unsigned Lane) {
      copy(Given[Given.size() == 1 ? 0 : FirstItem + Lane], To[Lane].begin());
    });
  }
}

Lockstep::~Lockstep() {
  while (!Frames.empty())
    pop();
}

Lockstep::Frame &Lockstep::push(const Function &Callee, uint64_t Lanes,
                                bool IsSettled) {
  Routine &R = Code.get(Callee);
  unsigned NumLanes = R.HasWideSteps ? Wave.Size : bit_width(Lanes);
  Frame &F =
      Frames.emplace_back(Frame{&R,
                                {},
                                NumLanes,
                                std::vector<uint64_t>(R.Stretches.size()),
                                Wave.Stack.depth(),
                                Lanes,
                                IsSettled,
                                Lanes});
  if (!R.Spare.empty()) {
    F.Values = std::move(R.Spare.back());
    R.Spare.pop_back();
  }
  F.Values.resize(std::max(F.Values.size(), size_t(R.NumScalars) * NumLanes));
  return F;
}

void Lockstep::pop() {
  Frame &F = Frames.back();
  Wave.Stack.popTo(F.StackDepth);
  F.Code->Spare.push_back(std::move(F.Values));
  Frames.pop_back();
}

/// Goes to the first position at which lanes wait, or returns.
void Lockstep::advance(Frame &F) {
  F.NextStep = F.Uncalled = 0;
  while (F.Position < F.Waiting.size()) {
    F.Active = std::exchange(F.Waiting[F.Position], 0) & ~Wave.Gone;
    if (!F.Active)
      ++F.Position;
    else if (F.stretch().Steps.empty())
      follow(F, F.stretch().Edges[0], F.Active);
    else
      return;
  }
  pop();
}

void Lockstep::follow(Frame &F, const Edge &E, uint64_t Lanes) {
  Moving.clear();
  for (const auto &Move : E.Moves) {
    View From = F.view(Move.second);
    forEachLaneIn(Lanes, [&](unsigned Lane) {
      for (const Scalar &S : From[Lane])
        Moving.push_back(S);
    });
  }
  auto Next = Moving.begin();
  for (const auto &Move : E.Moves) {
    View To = F.view(Move.first);
    forEachLaneIn(Lanes, [&](unsigned Lane) {
      for (Scalar &S : To[Lane])
        S = std::move(*Next++);
    });
  }
  F.Waiting[E.Target] |= Lanes;
  F.Position = std::min(F.Position, E.Target);
}

void Lockstep::branch(Frame &F, const Step &S) {
  ArrayRef<Edge> Edges = F.stretch().Edges;
  SmallVector<uint64_t, 2> Taking(Edges.size());
  const auto *Switch = dyn_cast<SwitchInst>(S.Source);
  X.eachLane([&](unsigned Lane) {
    if (Edges.empty())
      throw Undefined();
    unsigned Index = 0;
    if (Switch)
      Index = Switch
                  ->findCaseValue(ConstantInt::get(Switch->getContext(),
                                                   decisive(X.In[0].at(Lane))))
                  ->getSuccessorIndex();
    else if (Edges.size() == 2)
      Index = decisive(X.In[0].at(Lane)).isZero();
    Taking[Index] |= laneBit(Lane);
  });
  for (auto [E, Lanes] : zip(Edges, Taking))
    if (Lanes)
      follow(F, E, Lanes);
  F.Active = 0;
}

static void requireCallable(const Function &Callee, const Function &Entry) {
  // The hardware keeps the caller's mode, whatever the callee asks for.
  auto HasOwnMode = [&](const fltSemantics &Format) {
    DenormalMode Mode = Callee.getDenormalMode(Format);
    return Mode != Entry.getDenormalMode(Format) &&
           Mode != DenormalMode::getDynamic();
  };
  if (Callee.isDeclaration())
    throw Unsupported("a call of " + Callee.getName());
  if (Callee.isVarArg())
    throw Unsupported("a variadic function");
  if (HasOwnMode(APFloat::IEEEsingle()) || HasOwnMode(APFloat::IEEEdouble()))
    throw Unsupported("a callee with another denormal mode");
}

/// A scalar register cannot hold a value for each lane.
static void requireAlike(ArrayRef<Scalar> Own, ArrayRef<Scalar> First,
                         MutableArrayRef<Scalar> Passed) {
  for (auto [A, B, S] : zip(Own, First, Passed))
    if (A.isKnown() && B.isKnown() && A.Bits != B.Bits)
      throw Undefined();
    else if (A.State != B.State || A.Bits != B.Bits)
      S.State = std::max(S.State, Certainty::Open);
}

/// Lanes with different callees take turns, so the step runs once for each.
void Lockstep::call(Frame &F, const Step &S) {
  const auto &Call = cast<CallBase>(*S.Source);
  const Function *Chosen = nullptr;
  uint64_t Together = 0;
  X.Lanes &= F.Uncalled ? F.Uncalled : X.Lanes;
  X.eachLane([&](unsigned Lane) {
    const Function *Callee = Code.Variables.functionAt(
        decisive(X.In.back().at(Lane)).getLimitedValue(INT64_MAX));
    if (!Callee || Callee->getFunctionType() != Call.getFunctionType() ||
        Callee->getCallingConv() != Call.getCallingConv() ||
        Frames.size() > MaxCallDepth)
      throw Undefined();
    Chosen = Chosen ? Chosen : Callee;
    Together |= Callee == Chosen ? laneBit(Lane) : 0;
  });
  F.Uncalled = X.Lanes & ~Together & ~Wave.Gone;
  F.NextStep -= F.Uncalled != 0;
  if (!Chosen)
    return;
  requireCallable(*Chosen, Code.Entry);
  Frame &Inner = push(*Chosen, Together, Wave.IsSettled);
  X.Lanes = Together;
  X.Zero = {};
  for (const Argument &A : Chosen->args()) {
    View From = X.In[A.getArgNo()],
         To = Inner.view(Inner.Code->Parameters[A.getArgNo()]);
    X.eachLane([&](unsigned Lane) {
      copy(From[Lane], To[Lane].begin());
      if (A.hasInRegAttr())
        requireAlike(From[Lane], From[countr_zero(Together)], To[Lane]);
    });
    if (A.hasByValAttr())
      passByValue(X, A, To);
  }
}

void Lockstep::giveBack(const Step &S) {
  Frames.back().Active = 0;
  if (X.In.empty())
    return;
  if (Frames.size() == 1) {
    forEachLaneIn(X.Lanes & Wave.Live, [&](unsigned Lane) {
      Wave.Group.Result.Returned[Wave.FirstItem + Lane] = Datum(X.In[0][Lane]);
    });
    return;
  }
  Frame &Caller = Frames[Frames.size() - 2];
  X.Out = Caller.view(
      Caller.stretch().Steps[Caller.NextStep - !Caller.Uncalled].Result);
  copyOperand(X);
}

bool Lockstep::isSettled(const Frame &F) const {
  return F.IsSettled &&
         (!F.Code->HasIrreducibleLoop ||
          (!F.stretch().IsIrreducible && F.Active == (F.Entered & ~Wave.Gone)));
}

/// Whether there are lanes whose code may run before or after this.
bool Lockstep::areOthersWaiting() const {
  uint64_t Others = Wave.Live & ~Wave.Gone & ~Wave.Active;
  if (!Others)
    return false;
  const Frame &Entry = Frames.front();
  uint64_t Unfinished = Entry.Active;
  for (auto [Lanes, Code] : zip(Entry.Waiting, Entry.Code->Stretches))
    Unfinished |= Code.OnlyReturns ? 0 : Lanes;
  return Others & Unfinished;
}

void Lockstep::prepare(Frame &F, const Step &S) {
  X.In.clear();
  for (Slot Operand : S.Operands)
    X.In.push_back(F.view(Operand));
  X.Out = F.view(S.Result);
  X.Zero = S.Zero;
  X.IsWide = S.Reach >= Step::Quads;
  Wave.Current = S.Source ? S.Source : Wave.Current;
  Wave.Active = F.Active;
  X.Lanes = X.IsWide ? Wave.allLanes() : F.Active;
  X.Sure = S.Reach == Step::Helpers ? F.Active : F.Active & Wave.Live;
  X.Maybe = F.Active | (Wave.HasHelpers ? Wave.Gone : 0);
  Wave.IsSettled = isSettled(F);
  if (!Wave.IsSettled) {
    X.Sure = 0;
    X.Maybe = Wave.allLanes();
  }
  if (S.Reach >= Step::MaybeAll)
    X.Maybe = Wave.allLanes();
  if (X.IsWide)
    X.Sure = S.Reach == Step::All ? Wave.allLanes() : wholeQuads(X.Sure);
}

void Lockstep::checkStepLimit() {
  GroupState &Group = Wave.Group;
  if (++Group.Result.Steps <= Group.StepLimit)
    return;
  forEachLaneIn(Frames.back().Active, [&](unsigned Lane) {
    Wave.retire(Lane, {{}, "it ran past the step limit"});
  });
  // The other lanes may be near their end.
  Group.StepLimit = Group.Result.Steps + Group.How.StepLimit / 8;
}

bool Lockstep::run() {
  const GroupState &Group = Wave.Group;
  while (!Frames.empty() &&
         (Group.Start.FindsAllCulprits || Group.Result.Culprits.empty())) {
    Frame &F = Frames.back();
    checkStepLimit();
    F.Active &= ~Wave.Gone;
    if (!F.Active) {
      advance(F);
      continue;
    }
    const Step &S = F.stretch().Steps[F.NextStep++];
    prepare(F, S);
    switch (S.Kind) {
    case Step::Plain:
      S.Run(X);
      break;
    case Step::Call:
      call(F, S);
      break;
    case Step::Branch:
      branch(F, S);
      break;
    case Step::Return:
      giveBack(S);
      break;
    case Step::Fence:
      if (!areOthersWaiting())
        Wave.Group.Mem.synchronizeWave(Wave.FirstItem);
      break;
    case Step::Barrier:
      if (!areOthersWaiting())
        return true;
      X.eachLane([](unsigned) {
        throw Obstruction{{false}, "only some lanes reached a barrier"};
      });
    }
  }
  return false;
}
