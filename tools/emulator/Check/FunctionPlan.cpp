// Trials of a plain function: a row of inputs for each work-item.

#include "Check/Plan.h"
#include "Check/Samples.h"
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
constexpr uint64_t Arguments[] = {address::Inputs, address::Inputs,
                                  address::Results};

static std::string show(Type *T, const DataLayout &Layout, uint64_t Address,
                        function_ref<Cell(uint64_t)> Read) {
  SmallVector<std::string> Parts;
  forEachScalar(T, Layout, [&](Type *Element, uint64_t Offset) {
    APInt Bits(Layout.getTypeStoreSizeInBits(Element), 0);
    Certainty State = Certainty::Known;
    for (unsigned At = 0; At < Bits.getBitWidth(); At += 8) {
      Cell C = Read(Address + Offset + At / 8);
      Bits.insertBits(C.Byte, At, 8);
      State = std::max(State, C.State);
    }
    Parts.push_back(State == Certainty::Known
                        ? toString(Bits, 16, false, true, false)
                    : State == Certainty::AnyNaN ? "nan"
                                                 : "any");
  });
  return Parts.size() == 1 ? Parts[0] : "<" + join(Parts, ", ") + ">";
}

static std::string explain(const Subject &S, const Trial &T, Memory &Actual,
                           uint64_t Address) {
  const DataLayout &Layout = S.Uniform->getDataLayout();
  auto ReadActual = [&](uint64_t At) {
    return Cell{uint8_t(Actual.readInteger(At, 1))};
  };
  uint64_t Row =
      S.Result ? (Address - address::Results) / S.ResultSize : MaxRows;
  bool IsResult = Row < T.How.GroupSize[0];
  std::string Text =
      T.How.Entry == S.Uniform->getName() ? "uniform"
      : IsResult ? "lane " + utostr(Row) + " of " + utostr(T.How.GroupSize[0])
                 : "divergent, lane 0 has";
  for (const Parameter &P : S.Parameters) {
    uint64_t Slot = address::Inputs +
                    (IsResult && !P.IsUniform ? Row * S.RowSize : 0) + P.Offset;
    Text += (&P == S.Parameters.data() ? " %" : ", %") + P.Name + " = " +
            show(P.Type, Layout, Slot, ReadActual);
  }
  if (!IsResult)
    return Text + "; " + T.explainStore(Actual, Address);
  uint64_t Slot = address::Results + Row * S.ResultSize;
  return Text + ": expected " +
         show(S.Result, Layout, Slot,
              [&](uint64_t At) { return T.Expected.lookup(At); }) +
         ", got " + show(S.Result, Layout, Slot, ReadActual);
}

namespace {

class Planner {
public:
  Planner(const Subject &S, uint64_t Seed)
      : S(S), Layout(S.Uniform->getDataLayout()), Samples(*S.Uniform, Seed) {}

  void addTrials(const Function &Kernel, ArrayRef<unsigned> GroupSizes,
                 References Reference);
  Plan Result;

private:
  Trial emptyTrial(const Function &Kernel, unsigned Rows);
  void drawRow(Trial &T, unsigned Row);
  std::optional<ItemMemory> evaluateRow(Evaluator &E, Trial &T,
                                        const InitialMemory &Initial,
                                        unsigned Row);
  void addByEvaluation(Evaluator &E, Trial T);

  const Subject &S;
  const DataLayout &Layout;
  Sampler Samples;
};

} // namespace

Trial Planner::emptyTrial(const Function &Kernel, unsigned Rows) {
  Trial T(Kernel);
  T.How.GroupSize[0] = Rows;
  T.How.StepLimit = StepLimit;
  T.Seed = Samples.next();
  T.Kind = T.Seed % 4 ? Filling::Bits : Filling::Floats;
  append_range(T.Blocks[address::Arguments],
               bit_cast<std::array<uint8_t, sizeof(Arguments)>>(Arguments));
  T.Blocks[address::Inputs].assign(size_t(Rows) * S.RowSize, 0x5a);
  T.Explain = [&Subject = S](const Trial &Ran, Memory &Actual,
                             uint64_t Address) {
    return explain(Subject, Ran, Actual, Address);
  };
  return T;
}

void Planner::drawRow(Trial &T, unsigned Row) {
  uint8_t *Start = &T.Blocks[address::Inputs][size_t(Row) * S.RowSize];
  for (const Parameter &P : S.Parameters)
    forEachScalar(P.Type, Layout, [&](Type *Element, uint64_t Offset) {
      APInt Bits = Samples.draw(Element, &P - S.Parameters.data(), Row);
      StoreIntToMemory(Bits, Start + P.Offset + Offset,
                       Layout.getTypeStoreSize(Element));
    });
}

std::optional<ItemMemory> Planner::evaluateRow(Evaluator &E, Trial &T,
                                               const InitialMemory &Initial,
                                               unsigned Row) {
  for (unsigned Attempt = 0; Attempt < AttemptsPerRow; ++Attempt) {
    drawRow(T, Row);
    try {
      ItemMemory Mem(Initial, Layout);
      E.run(Row, Arguments, Mem);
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
  T.describeGrid(*S.Uniform);
  if (any_of(T.Expected, [](const auto &Entry) {
        return Entry.second.State <= Certainty::AnyNaN;
      }))
    Result.Trials.push_back(std::move(T));
  else if (Row)
    Result.Obstacles.insert(T.Expected.empty()
                                ? "it stored nothing"
                                : "the IR left every result open");
}

void Planner::addTrials(const Function &Kernel, ArrayRef<unsigned> GroupSizes,
                        References Reference) {
  Evaluator E(Kernel);
  for (unsigned Rows : GroupSizes) {
    Trial T = emptyTrial(Kernel, Rows);
    if (Reference.empty()) {
      addByEvaluation(E, std::move(T));
      continue;
    }
    for (unsigned Row = 0; Row < Rows; ++Row)
      drawRow(T, Row);
    T.describeGrid(Kernel);
    addByReference(Result, std::move(T), Reference);
  }
}

Plan burnish::planFunction(const Subject &S, uint64_t Seed,
                           References Reference) {
  Planner P(S, Seed);
  P.addTrials(*S.Divergent, DivergentGroups, Reference);
  P.addTrials(*S.Uniform, std::vector(UniformGroups, 1U), Reference);
  return std::move(P.Result);
}
