// Trials of a plain function: a row of inputs for each work-item.

#include "Check/Expectation.h"
#include "Check/Plan.h"
#include "Check/Rows.h"
#include "Check/StepBudget.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Operator.h"

using namespace burnish;
using namespace llvm;

/// Full and partial waves of both sizes. Each has uniform inputs of its own.
constexpr unsigned DivergentGroups[] = {MaxRows, 37, 13, 7, 5, 3, 2, 2};
/// One work-item shows most of what the scalar unit does, but for wave
/// operations.
constexpr unsigned UniformGroups[] = {35, 6};
constexpr unsigned LoneItemsPerGroup = 5;
constexpr uint64_t MachineStepLimit = 100'000;
/// In instructions of the IR: for one run, and for the one run of a whole
/// program.
constexpr uint64_t RunStepLimit = 20'000;
constexpr uint64_t ProgramStepLimit = 50'000'000;

static Trial drawFunctionTrial(const Subject &S, const Variant &V,
                               Sampler &Samples, unsigned NumRows) {
  Trial T = makeRowTrial(S, V, NumRows, Samples.next());
  T.Kind = T.Seed % 4 ? Filling::Bits : Filling::Floats;
  Samples.setTame(false);
  for (unsigned Row = 0; Row < NumRows; ++Row)
    drawRow(S, Samples, T, Row);
  return T;
}

/// The variant and the number of rows of each trial. The variants take turns,
/// in case not all trials can be afforded.
static SmallVector<std::pair<const Variant *, unsigned>>
groupsOf(const Subject &S) {
  SmallVector<std::pair<const Variant *, unsigned>> Groups;
  for (unsigned NumRows : DivergentGroups) {
    Groups.emplace_back(&S.Variants.front(), NumRows);
    Groups.append(LoneItemsPerGroup, {&S.Variants.back(), 1});
  }
  for (unsigned NumRows : UniformGroups)
    Groups.emplace_back(&S.Variants.back(), NumRows);
  return Groups;
}

Plan burnish::planFunction(const Subject &S, uint64_t Seed,
                           References Reference) {
  Plan Result;
  Sampler Samples(*S.Variants[0].Code, Seed);
  for (auto [V, NumRows] : groupsOf(S)) {
    Trial T = drawFunctionTrial(S, *V, Samples, NumRows);
    T.How.StepLimit = MachineStepLimit;
    T.describeGrid(*V->Code);
    addByReference(Result, std::move(T), Reference);
  }
  return Result;
}

namespace {

class FunctionPlanner {
public:
  FunctionPlanner(const Subject &S, uint64_t Seed, WaveTarget Target)
      : S(S), Samples(*S.Variants[0].Code, Seed), Target(Target),
        AsWritten(*S.Variants.front().Model), Copy(*S.Variants.back().Model) {}

  Plan plan();

private:
  GroupOutcome evaluate(const Variant &V, Trial &T, uint64_t StepLimit);
  void add(Trial T, GroupOutcome O);
  bool planWholeProgram();

  const Subject &S;
  Sampler Samples;
  WaveTarget Target;
  GroupEvaluator AsWritten, Copy;
  Plan Result;
  StepBudget Budget{RunStepLimit};
  bool SawOpenResult = false;
};

} // namespace

GroupOutcome FunctionPlanner::evaluate(const Variant &V, Trial &T,
                                       uint64_t StepLimit) {
  T.How.StepLimit = StepLimit;
  T.Blocks.erase(address::Arguments);
  T.describeGrid(*V.Code);
  GroupEvaluator &E = &V == S.Variants.data() ? AsWritten : Copy;
  GroupOutcome O = evaluateTrial(E, T, {Target, {}});
  Budget.record(O.Steps);
  return O;
}

void FunctionPlanner::add(Trial T, GroupOutcome O) {
  SawOpenResult |= Result.Trials.empty() &&
                   any_of(make_second_range(O.Stored), [](const Cell &C) {
                     return C.State == Certainty::Open;
                   });
  addOutcome(Result, std::move(T), std::move(O));
}

/// A function without inputs may be a program's main. If it runs for long, one
/// run has to do.
bool FunctionPlanner::planWholeProgram() {
  const Variant &V = S.Variants.front();
  if (!all_of(V.Code->args(), [](const Argument &A) { return A.use_empty(); }))
    return false;
  Trial T = drawFunctionTrial(S, V, Samples, 1);
  GroupOutcome O = evaluate(V, T, ProgramStepLimit);
  add(std::move(T), std::move(O));
  return Budget.spent() > RunStepLimit / 2;
}

Plan FunctionPlanner::plan() {
  if (planWholeProgram())
    return std::move(Result);
  for (auto [Chosen, NumRows] : groupsOf(S)) {
    if (Budget.isUsedUp())
      break;
    const Variant &V = *Chosen;
    Trial T = drawFunctionTrial(S, V, Samples, NumRows);
    GroupOutcome O = findDefinedRows(
        S, Samples, T, [&] { return evaluate(V, T, Budget.limit()); });
    add(std::move(T), std::move(O));
  }
  // Without its fast-math flags, such a function may well have one result.
  if (Result.Trials.empty() && (SawOpenResult || !Result.SawUndefined) &&
      any_of(instructions(*S.Variants[0].Code), IsaPred<FPMathOperator>))
    throw Unsupported(join(Result.Obstacles, ", or "));
  return std::move(Result);
}

Plan burnish::planFunction(const Subject &S, uint64_t Seed, WaveTarget Target) {
  return FunctionPlanner(S, Seed, Target).plan();
}
