#include "Check/Rows.h"
#include "Evaluator/Encoding.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Function.h"
#include "llvm/Support/Endian.h"

using namespace burnish;
using namespace llvm;

/// How many scalars of a value are shown.
constexpr size_t MaxShown = 16;
constexpr unsigned MaxRedraws = 12;
/// After so many rounds that mended no row, the rest are given up.
constexpr unsigned MaxIdleRedraws = 3;
/// After so many, an index is more likely the cause than an edge value.
constexpr unsigned WildRedraws = 2;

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
    std::string Digits = toString(Bits, 16, false, true, false);
    Parts.push_back(State == Certainty::Known    ? Digits
                    : State == Certainty::AnyNaN ? "nan"
                    : State == Certainty::Near   ? "about " + Digits
                                                 : "any");
  });
  return Parts.size() == 1 ? Parts[0] : "<" + join(Parts, ", ") + ">";
}

static std::string showArguments(const Subject &S, const Variant &V,
                                 uint64_t Row,
                                 function_ref<Cell(uint64_t)> Read) {
  SmallVector<std::string> Parts;
  for (auto [A, P] : zip(V.Code->args(), S.Rows->Parameters)) {
    const DataLayout &Layout = V.Code->getDataLayout();
    bool IsShared = A.hasInRegAttr() && !P.Pointee;
    uint64_t Slot =
        address::Inputs + (IsShared ? 0 : Row * S.Rows->RowSize) + P.Offset;
    if (!A.use_empty() && Layout.getTypeStoreSize(P.Type) <= 8 * MaxShown)
      Parts.push_back((P.Pointee ? " *%" : " %") + P.Name + " = " +
                      show(P.Type, Layout, Slot, Read));
  }
  return join(Parts, ",");
}

static std::string registerName(unsigned Number) {
  if (Number == Exec)
    return "exec";
  return Number < Call::FirstVector ? "s" + utostr(Number)
                                    : "v" + utostr(Number - Call::FirstVector);
}

static std::string explain(const Subject &S, const Variant &V, const Trial &T,
                           Memory &Actual, uint64_t Address) {
  const Signature &Rows = *S.Rows;
  const DataLayout &Layout = V.Code->getDataLayout();
  std::string Text = &V == S.Variants.data() ? "" : "in its uniform copy, ";
  if (Call::isClobber(Address))
    return Text + "the callee does not keep " +
           registerName(Address - Call::Clobbers);
  if (T.How.Live != ~uint64_t(0))
    Text += "exec = 0x" + utohexstr(T.How.Live, true) + ", ";
  auto ReadActual = [&](uint64_t At) {
    Cell C;
    C.Byte = Actual.readInteger(At, 1);
    return C;
  };
  uint64_t Place = Address - address::Results;
  bool IsResult = Place < uint64_t(T.How.GroupSize[0]) * Rows.ResultSize;
  uint64_t Row = IsResult ? Place / Rows.ResultSize : countr_zero(T.How.Live);
  Text += "lane " + utostr(Row) + " of " + utostr(T.How.GroupSize[0]) +
          showArguments(S, V, Row, ReadActual);
  if (!IsResult)
    return Text + "; " + T.explainStore(Actual, Address);
  Place %= Rows.ResultSize;
  for (const Parameter &P : reverse(Rows.Parameters))
    if (P.Pointee && Place >= P.Pointee->ResultOffset.value_or(~0U))
      return Text + "; in byte " + utostr(Place - *P.Pointee->ResultOffset) +
             " of *%" + P.Name + ", " + T.explainStore(Actual, Address);
  uint64_t Slot = Address - Place;
  if (!T.Expected.contains(Address))
    return Text + ": it returns, although it should have ended";
  return Text + ": expected " +
         show(Rows.Result, Layout, Slot,
              [&](uint64_t At) { return T.Expected.lookup(At); }) +
         ", got " + show(Rows.Result, Layout, Slot, ReadActual);
}

Trial burnish::makeRowTrial(const Subject &S, const Variant &V,
                            unsigned NumRows, uint64_t Seed) {
  Trial T(*V.Code);
  T.How.Convention = &V.Convention;
  T.How.GroupSize[0] = NumRows;
  T.Seed = Seed;
  T.Blocks[address::Inputs].assign(size_t(NumRows) * S.Rows->RowSize, 0x5a);
  T.Explain = [&S, &V](const Trial &Ran, Memory &Actual, uint64_t Address) {
    return explain(S, V, Ran, Actual, Address);
  };
  return T;
}

/// Seeded memory holds no valid pointer, so one is put where one is loaded.
static void plantPointers(const Subject &S, Sampler &Samples, Trial &T,
                          unsigned Row, bool Removes) {
  const DataLayout &Layout = S.Variants[0].Code->getDataLayout();
  const uint8_t *Start =
      &T.Blocks[address::Inputs][size_t(Row) * S.Rows->RowSize];
  for (auto [Index, Load] : enumerate(Samples.loadedPointers())) {
    uint64_t Address = support::endian::read64le(
                           Start + S.Rows->Parameters[Load.Parameter].Offset) +
                       Load.Offset;
    if (Removes) {
      T.Blocks.erase(Address);
      continue;
    }
    std::vector<uint8_t> &Bytes = T.Blocks[Address];
    Bytes.resize(Layout.getTypeStoreSize(Load.Type));
    StoreIntToMemory(Samples.pointer(Load.Type->getPointerAddressSpace(),
                                     S.Rows->Parameters.size() + Index, Row),
                     Bytes.data(), Bytes.size());
  }
}

void burnish::drawRow(const Subject &S, Sampler &Samples, Trial &T,
                      unsigned Row) {
  const DataLayout &Layout = S.Variants[0].Code->getDataLayout();
  plantPointers(S, Samples, T, Row, /*Removes=*/true);
  uint8_t *Start = &T.Blocks[address::Inputs][size_t(Row) * S.Rows->RowSize];
  for (auto [Index, P] : enumerate(S.Rows->Parameters)) {
    uint8_t *Slot = Start + P.Offset;
    unsigned Number = Index;
    Type *Drawn = Samples.typeToDraw(Number, P.Type);
    forEachScalar(Drawn, Layout, [&](Type *Element, uint64_t Offset) {
      StoreIntToMemory(Samples.draw(Element, Number, Row), Slot + Offset,
                       Layout.getTypeStoreSize(Element));
    });
  }
  plantPointers(S, Samples, T, Row, /*Removes=*/false);
}

/// A shader keeps its rows, since it may turn on lanes that start inactive.
static bool leaveOutFrom(const Subject &S, Trial &T, unsigned Row) {
  if (!S.IsShader)
    return Row && Row < std::exchange(T.How.GroupSize[0], Row);
  uint64_t Kept = T.How.Live & maskTrailingOnes<uint64_t>(Row);
  return Kept && Kept != std::exchange(T.How.Live, Kept);
}

GroupOutcome burnish::findDefinedRows(const Subject &S, Sampler &Samples,
                                      Trial &T,
                                      function_ref<GroupOutcome()> Evaluate) {
  GroupOutcome O = Evaluate();
  bool SawUndefined = O.SawUndefined;
  for (unsigned Round = 0, Idle = 0;
       !O.Culprits.empty() && Round < MaxRedraws && Idle < MaxIdleRedraws;
       ++Round) {
    if (Round == WildRedraws)
      Samples.setTame(true);
    for (unsigned Row : O.Culprits)
      drawRow(S, Samples, T, Row);
    size_t Before = O.Culprits.size();
    O = Evaluate();
    SawUndefined |= O.SawUndefined;
    // Nothing can be cut off before row 0.
    bool CanBeCut = !O.Culprits.empty() && (O.Culprits[0] || S.IsShader);
    Idle = CanBeCut && O.Culprits.size() >= Before ? Idle + 1 : 0;
  }
  while (!O.Culprits.empty() && leaveOutFrom(S, T, O.Culprits[0]))
    O = Evaluate();
  O.SawUndefined |= SawUndefined;
  return O;
}
