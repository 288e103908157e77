// Trials of a plain function: a row of inputs for each work-item.

#include "Check/Plan.h"
#include "Check/Rows.h"
#include "IR/Evaluator.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Function.h"

using namespace burnish;
using namespace llvm;

/// Full and partial waves of both sizes. Each has uniform inputs of its own.
constexpr unsigned DivergentGroups[] = {MaxRows, 37, 13, 7, 5, 3, 2, 2};
constexpr unsigned UniformGroups = 40;
constexpr unsigned AttemptsPerRow = 12;
constexpr uint64_t StepLimit = 100'000;

namespace {

class Planner {
public:
  Planner(const Subject &S, uint64_t Seed)
      : S(S), Layout(S.Variants[0].Code->getDataLayout()),
        Samples(*S.Variants[0].Code, Seed) {}

  void addTrials(const Variant &V, ArrayRef<unsigned> GroupSizes,
                 References Reference);
  Plan Result;

private:
  std::optional<ItemMemory> evaluateRow(Evaluator &E, Trial &T,
                                        const InitialMemory &Initial,
                                        unsigned Row);
  void addByEvaluation(Evaluator &E, Trial T);

  const Subject &S;
  const DataLayout &Layout;
  Sampler Samples;
};

} // namespace

std::optional<ItemMemory> Planner::evaluateRow(Evaluator &E, Trial &T,
                                               const InitialMemory &Initial,
                                               unsigned Row) {
  for (unsigned Attempt = 0; Attempt < AttemptsPerRow; ++Attempt) {
    drawRow(S, Samples, T, Row);
    try {
      ItemMemory Mem(Initial, Layout);
      E.run(Row, {}, Mem);
      return Mem;
    } catch (Undefined Why) {
      Result.SawUndefined |= Why.IsUndefinedBehaviour;
    }
  }
  Result.Obstacles.insert("the IR was undefined or endless");
  return std::nullopt;
}

/// The group ends before a work-item that is undefined or races with another.
void Planner::addByEvaluation(Evaluator &E, Trial T) {
  InitialMemory Initial = T.initialMemory();
  DenseSet<uint64_t> Read, Written;
  auto IsShared = [](uint64_t Address) {
    return !address::inAperture(Address, address::Private) &&
           !address::inAperture(Address, address::Code) &&
           !address::inAperture(Address, address::Inputs);
  };
  unsigned Row = 0;
  for (; Row < T.How.GroupSize[0]; ++Row) {
    std::optional<ItemMemory> Mem = evaluateRow(E, T, Initial, Row);
    if (!Mem)
      break;
    auto Stores = make_filter_range(make_first_range(Mem->stores()), IsShared);
    auto Reads = make_filter_range(Mem->firstReads(), IsShared);
    if (any_of(Stores,
               [&](uint64_t At) {
                 return Written.contains(At) || Read.contains(At);
               }) ||
        any_of(Reads, [&](uint64_t At) { return Written.contains(At); }))
      break;
    Written.insert_range(Stores);
    Read.insert_range(Reads);
    for (const auto &[Address, Stored] : Mem->stores())
      if (!ItemMemory::isVariable(Address)) {
        T.Expected[Address] = Stored;
        Result.SawUndefined |= Stored.State == Certainty::Poison;
      }
  }
  T.How.GroupSize[0] = Row;
  T.describeGrid(*S.Variants[0].Code);
  if (any_of(T.Expected, [](const auto &Entry) {
        return Entry.second.State <= Certainty::AnyNaN;
      }))
    Result.Trials.push_back(std::move(T));
  else if (Row)
    Result.Obstacles.insert(T.Expected.empty()
                                ? "it stored nothing"
                                : "the IR left every result open");
}

void Planner::addTrials(const Variant &V, ArrayRef<unsigned> GroupSizes,
                        References Reference) {
  Evaluator E(*V.Caller);
  for (unsigned Rows : GroupSizes) {
    Trial T = makeRowTrial(S, V, Rows, Samples.next());
    T.How.StepLimit = StepLimit;
    T.Kind = T.Seed % 4 ? Filling::Bits : Filling::Floats;
    if (Reference.empty()) {
      addByEvaluation(E, std::move(T));
      continue;
    }
    for (unsigned Row = 0; Row < Rows; ++Row)
      drawRow(S, Samples, T, Row);
    T.describeGrid(*V.Code);
    addByReference(Result, std::move(T), Reference);
  }
}

Plan burnish::planFunction(const Subject &S, uint64_t Seed,
                           References Reference) {
  Planner P(S, Seed);
  P.addTrials(S.Variants.front(), DivergentGroups, Reference);
  P.addTrials(S.Variants.back(), std::vector(UniformGroups, 1U), Reference);
  return std::move(P.Result);
}
