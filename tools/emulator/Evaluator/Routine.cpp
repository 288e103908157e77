#include "Evaluator/Routine.h"
#include "Compat/IR.h"
#include "Evaluator/Encoding.h"
#include "Evaluator/Modes.h"
#include "Evaluator/Schedule.h"
#include "Support.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace burnish;
using namespace llvm;

namespace {

class RoutineBuilder {
public:
  RoutineBuilder(Routine &R, Globals &Variables)
      : R(R), Variables(Variables), Layout(R.Source.getDataLayout()),
        Order(R.Source), Marks(R.Source) {}
  void build();

private:
  Slot fresh(Type *T);
  Slot slotOf(const Value *V);
  Slot wideSlotOf(const Value *V, std::vector<Step> &Steps);
  void addInstruction(const Instruction &I, std::vector<Step> &Steps);
  void addPhi(const PHINode &Phi, std::vector<Step> &Steps);
  void addWideCopy(Step S, std::vector<Step> &Steps);
  void release(const Instruction &I);

  Routine &R;
  Globals &Variables;
  const DataLayout &Layout;
  Schedule Order;
  Modes Marks;
  DenseMap<const Value *, Slot> Slots, WideSlots;
  /// For values that only their own block reads, how many reads are to come.
  DenseMap<const Value *, unsigned> UsesLeft;
  /// The slots that such values have left, by their size.
  DenseMap<unsigned, SmallVector<Slot>> Free;
};

} // namespace

Slot RoutineBuilder::fresh(Type *T) {
  unsigned Count = filled(T, Layout).size();
  return {std::exchange(R.NumScalars, R.NumScalars + Count), Count};
}

Slot RoutineBuilder::slotOf(const Value *V) {
  if (auto Found = Slots.find(V); Found != Slots.end())
    return Found->second;
  const auto *C = dyn_cast<Constant>(V);
  if (!C)
    return Slots[V] = fresh(V->getType());
  Datum Value = Variables.valueOf(*C);
  Slot S{unsigned(R.Constants.size()), unsigned(Value.size()), true};
  append_range(R.Constants, Value);
  return Slots[V] = S;
}

Slot RoutineBuilder::wideSlotOf(const Value *V, std::vector<Step> &Steps) {
  if (isa<Constant>(V))
    return slotOf(V);
  if (auto Found = WideSlots.find(V); Found != WideSlots.end())
    return Found->second;
  CallingConv::ID Convention = R.Source.getCallingConv();
  const auto *A = dyn_cast<Argument>(V);
  bool IsScalar =
      A && !isCallableCC(Convention) &&
      (A->hasInRegAttr() || Convention == CallingConv::AMDGPU_KERNEL);
  Meaning Widen = [IsScalar](Execution &X) {
    X.eachLane([&](unsigned Lane) {
      uint64_t Active = X.Wave.Active;
      if (IsScalar || Active & laneBit(Lane))
        copy(X.In[0][IsScalar ? countr_zero(Active) : Lane],
             X.Out[Lane].begin());
      else
        X.fill(Lane, Certainty::Open);
    });
  };
  Slot From = slotOf(V), To = fresh(V->getType());
  Steps.push_back({nullptr,
                   Step::Plain,
                   Step::All,
                   Widen,
                   {From},
                   To,
                   filled(V->getType(), Layout)});
  return To;
}

void RoutineBuilder::addWideCopy(Step S, std::vector<Step> &Steps) {
  const Instruction &I = *S.Source;
  bool KeepsFirst = targetIntrinsicName(I) == "set.inactive";
  for (unsigned Index = KeepsFirst; Index < S.Operands.size(); ++Index)
    S.Operands[Index] = wideSlotOf(I.getOperand(Index), Steps);
  S.Reach = Marks.ForWave.contains(&I) ? Step::All : Step::Quads;
  S.Result = WideSlots[&I] = fresh(I.getType());
  Steps.push_back(std::move(S));
}

static Step::KindType kindOf(const Instruction &I) {
  StringRef Name = targetIntrinsicName(I);
  if (isa<ReturnInst>(I))
    return Step::Return;
  if (isa<burnish::CondBrInst, burnish::UncondBrInst, SwitchInst,
          UnreachableInst>(I))
    return Step::Branch;
  if (Name == "s.barrier" || Name == "s.barrier.wait")
    return Step::Barrier;
  if (Name == "wave.barrier" || isa<FenceInst>(I))
    return Step::Fence;
  const auto *Call = dyn_cast<CallInst>(&I);
  return Call && !isa<IntrinsicInst>(I) && !Call->isInlineAsm() ? Step::Call
                                                                : Step::Plain;
}

/// What is not modelled only matters if a lane gets there.
static Meaning meaningOrRefusal(const Instruction &I) {
  try {
    return meaningOf(I);
  } catch (const Unsupported &Problem) {
    return [Problem](Execution &) { throw Unsupported(Problem); };
  }
}

static void addPromise(Meaning Check, Slot Value, std::vector<Step> &Steps) {
  if (Check)
    Steps.push_back(
        {nullptr, Step::Plain, Step::Exact, std::move(Check), {Value}});
}

void RoutineBuilder::addInstruction(const Instruction &I,
                                    std::vector<Step> &Steps) {
  Step S{&I, kindOf(I)};
  if (S.Kind == Step::Plain)
    S.Run = meaningOrRefusal(I);
  S.Reach = Marks.MaybeStrict.contains(&I)   ? Step::MaybeAll
            : Marks.WithHelpers.contains(&I) ? Step::Helpers
                                             : Step::Exact;
  unsigned NumOperands = S.Kind == Step::Plain && isa<CallBase>(I)
                             ? cast<CallBase>(I).arg_size()
                             : I.getNumOperands();
  while (NumOperands && isa<MetadataAsValue>(I.getOperand(NumOperands - 1)))
    --NumOperands;
  if (S.Kind == Step::Branch) // At most the condition.
    NumOperands = NumOperands > 1;
  for (const Use &U : make_range(I.op_begin(), I.op_begin() + NumOperands)) {
    S.Operands.push_back(slotOf(U));
    addPromise(promiseOfUse(U), S.Operands.back(), Steps);
  }
  if (Modes::endsStrictMode(I)) {
    S.Operands[0] = wideSlotOf(I.getOperand(0), Steps);
    R.HasWideSteps = true;
  }
  S.Zero = filled(I.getType(), Layout);
  if (!Slots.contains(&I) && !I.isUsedOutsideOfBlock(I.getParent()) &&
      none_of(I.users(), IsaPred<PHINode>)) {
    UsesLeft[&I] = I.getNumUses();
    if (SmallVector<Slot> &Left = Free[S.Zero.size()]; !Left.empty())
      Slots[&I] = Left.pop_back_val();
  }
  S.Result = slotOf(&I);
  if (Marks.ForWave.contains(&I) || Marks.ForQuads.contains(&I))
    addWideCopy(S, Steps);
  Steps.push_back(std::move(S));
  addPromise(promiseOfValue(I), slotOf(&I), Steps);
  release(I);
}

/// The edges have given the phi its value.
void RoutineBuilder::addPhi(const PHINode &Phi, std::vector<Step> &Steps) {
  Slot Value = slotOf(&Phi);
  // By the definition of strict.wwm, a phi that it needs has no defined value.
  if (Marks.MaybeStrict.contains(&Phi))
    Steps.push_back({&Phi,
                     Step::Plain,
                     Step::Exact,
                     leaveOpen,
                     {},
                     Value,
                     filled(Phi.getType(), Layout)});
  addPromise(promiseOfValue(Phi), Value, Steps);
}

void RoutineBuilder::release(const Instruction &I) {
  for (const Value *Operand : I.operand_values())
    if (auto Found = UsesLeft.find(Operand);
        Found != UsesLeft.end() && --Found->second == 0)
      Free[Slots[Operand].Count].push_back(Slots[Operand]);
}

void RoutineBuilder::build() {
  R.Stretches.resize(Order.positions().size());
  for (const Argument &A : R.Source.args()) {
    R.Parameters.push_back(slotOf(&A));
    addPromise(promiseOfValue(A), slotOf(&A), R.Stretches[0].Steps);
  }
  for (auto [Position, Code] : zip(Order.positions(), R.Stretches)) {
    const BasicBlock *Block = Position.Block;
    if (Position.Repeats) {
      Code.Edges.push_back({Order.startOf(Block), {}});
      continue;
    }
    Code.IsIrreducible = Position.IsIrreducible;
    R.HasIrreducibleLoop |= Position.IsIrreducible;
    Code.OnlyReturns = isa<ReturnInst>(Block->getFirstNonPHIIt());
    for (const PHINode &Phi : Block->phis())
      addPhi(Phi, Code.Steps);
    for (const Instruction &I :
         make_range(Block->getFirstNonPHIIt(), Block->end()))
      addInstruction(I, Code.Steps);
    for (const BasicBlock *To : successors(Block)) {
      Edge &E = Code.Edges.emplace_back(Edge{Order.targetOf(Block, To), {}});
      for (const PHINode &Phi : To->phis()) {
        Slot From = slotOf(Phi.getIncomingValueForBlock(Block));
        E.Moves.emplace_back(slotOf(&Phi), From);
      }
    }
  }
}

Routine::Routine(const Function &F, Globals &Variables) : Source(F) {
  RoutineBuilder(*this, Variables).build();
}

Routines::Routines(const Function &Entry) : Entry(Entry), Variables(Entry) {
  SmallSetVector<const Function *, 8> Reached;
  Reached.insert(&Entry);
  for (size_t Next = 0; Next < Reached.size(); ++Next)
    for (const Instruction &I : instructions(Reached[Next])) {
      const auto *Call = dyn_cast<CallBase>(&I);
      StringRef Name = targetIntrinsicName(I);
      auto IsAbout = [&](StringRef Word) { return Name.contains(Word); };
      MayUseHelpers |= any_of(std::array{"wqm", "image.sample", "image.gather4",
                                         "image.getlod", "interp", "lds.param"},
                              IsAbout);
      DependsOnTarget |=
          isa<FenceInst>(I) || (!Name.empty() && Call->isConvergent()) ||
          (Call && Call->isInlineAsm()) ||
          any_of(std::array{"mbcnt", "wave", "image", "exp.", "wqm", "wwm",
                            "interp", "lds.param", "fp8", "bf8"},
                 IsAbout);
      if (Call && Call->getCalledFunction())
        Reached.insert(Call->getCalledFunction());
      else if (Call && !Call->isInlineAsm())
        Reached.insert_range(make_pointer_range(
            make_filter_range(*Entry.getParent(), [](const Function &F) {
              return F.hasAddressTaken();
            })));
    }
}

Routine &Routines::get(const Function &F) {
  std::unique_ptr<Routine> &Found = Prepared[&F];
  if (!Found)
    Found = std::make_unique<Routine>(F, Variables);
  return *Found;
}
