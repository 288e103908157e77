// Trials of a shader: one wave, with its arguments in their registers.

#include "Check/Expectation.h"
#include "Check/Plan.h"
#include "Check/Rows.h"
#include "Check/StepBudget.h"
#include "Evaluator/Encoding.h"
#include "IR/Cells.h"
#include "llvm/IR/Function.h"

using namespace burnish;
using namespace llvm;

constexpr unsigned NumShaderTrials = 24;
constexpr uint64_t ShaderStepLimit = 60'000;

/// Only a pixel shader starts with gaps between its lanes.
static uint64_t drawLanes(const Function &Shader, unsigned WaveSize,
                          Sampler &Samples) {
  uint64_t Bits = Samples.next();
  if (Shader.getCallingConv() != CallingConv::AMDGPU_PS)
    return maskTrailingOnes<uint64_t>(1 + Bits % (WaveSize - 1));
  return (Samples.next() & maskTrailingOnes<uint64_t>(WaveSize)) |
         uint64_t(1) << Bits % WaveSize;
}

/// The first VGPRs of a compute shader hold the work-item's ids.
static void numberWorkItems(const Subject &S, Trial &T) {
  const Function &Shader = *S.Variants[0].Code;
  const Argument *Ids = find_if(
      Shader.args(), [](const Argument &A) { return !A.hasInRegAttr(); });
  if (Shader.getCallingConv() != CallingConv::AMDGPU_CS ||
      Ids == Shader.arg_end() || !Ids->getType()->isIntOrIntVectorTy(32) ||
      Ids->getRange())
    return;
  const Parameter &P = S.Rows->Parameters[Ids->getArgNo()];
  for (unsigned Row = 0; Row < T.How.GroupSize[0]; ++Row) {
    uint8_t *Slot =
        &T.Blocks[address::Inputs][Row * S.Rows->RowSize + P.Offset];
    std::fill_n(Slot, Shader.getDataLayout().getTypeStoreSize(P.Type), 0);
    *Slot = Row;
  }
}

static Trial drawShaderTrial(const Subject &S, Sampler &Samples,
                             unsigned WaveSize, unsigned Index) {
  const Variant &V = S.Variants[0];
  Trial T = makeRowTrial(S, V, WaveSize, Samples.next());
  T.Kind = std::array{Filling::Floats, Filling::Floats, Filling::Bits,
                      Filling::SmallIntegers}[Index % 4];
  if (Index % 8 == 1)
    T.Kind = Filling::Addresses;
  T.How.StepLimit = ShaderStepLimit;
  // Mesa's implicit buffer starts with the address of scratch.
  // The evaluator takes the buffer's own address from the arguments.
  for (uint64_t Place : {address::ScratchBuffer, address::Arguments})
    append_range(T.Blocks[Place],
                 bit_cast<std::array<uint8_t, 8>>(address::ScratchBuffer));
  if (Index % 3 == 1)
    T.How.Live = drawLanes(*V.Code, WaveSize, Samples);
  Samples.setTame(Index / 4 % 2 == 0);
  for (unsigned Row = 0; Row < WaveSize; ++Row)
    drawRow(S, Samples, T, Row);
  if (Index < NumShaderTrials * 2 / 3)
    numberWorkItems(S, T);
  return T;
}

/// The width of each scalar of \p T.
static SmallVector<unsigned> scalarWidths(Type *T, const DataLayout &Layout) {
  SmallVector<unsigned> Widths;
  forEachScalar(T, Layout, [&](Type *Element, uint64_t) {
    Widths.push_back(Layout.getTypeSizeInBits(Element));
  });
  return Widths;
}

static GroupStart startOf(const Subject &S, const Trial &T, WaveTarget Target) {
  const Function &Shader = *S.Variants[0].Code;
  const DataLayout &Layout = Shader.getDataLayout();
  GroupStart Start{Target, {}, T.How.Live};
  for (auto [A, P] : zip(Shader.args(), S.Rows->Parameters)) {
    SmallVector<unsigned> Widths = scalarWidths(A.getType(), Layout);
    const uint8_t *Slot = &T.Blocks.at(address::Inputs)[P.Offset];
    for (Datum &Value :
         Start.Arguments.emplace_back(A.hasInRegAttr() ? 1 : Target.WaveSize)) {
      forEachScalar(P.Type, Layout, [&](Type *Element, uint64_t Offset) {
        APInt Bits(Layout.getTypeStoreSizeInBits(Element), 0);
        LoadIntFromMemory(Bits, Slot + Offset, Bits.getBitWidth() / 8);
        Value.push_back({Bits.trunc(Widths[Value.size()])});
      });
      Slot += S.Rows->RowSize;
    }
  }
  return Start;
}

/// An SGPR holds one value, so it says nothing of lanes that differ.
static void openDivergentScalars(const Call &C, ArrayRef<uint64_t> Rows,
                                 Cells &Expected) {
  for (const PassedWord &Word : C.Results) {
    auto Bytes = seq<unsigned>(Word.Offset, Word.Offset + (Word.Bits + 7) / 8);
    auto AgreesWithFirst = [&](uint64_t Row) {
      return all_of(Bytes, [&](unsigned At) {
        Cell Own = Expected.lookup(Row + At);
        return Own.State == Certainty::Known &&
               Own.Byte == Expected.lookup(Rows[0] + At).Byte;
      });
    };
    if (Word.IsScalar && !all_of(Rows, AgreesWithFirst))
      for (uint64_t Row : Rows)
        for (unsigned At : Bytes)
          Expected[Row + At] = {0, Certainty::Open};
  }
}

static void expectReturned(const Subject &S, ArrayRef<Datum> Returned,
                           Trial &T) {
  const Variant &V = S.Variants[0];
  const DataLayout &Layout = V.Code->getDataLayout();
  bool IsSigned = V.Code->hasRetAttribute(Attribute::SExt);
  SmallVector<uint64_t, MaxRows> Rows;
  for (auto [Item, Value] : enumerate(Returned)) {
    bool Jumps = V.Convention.JumpOffset.has_value();
    if (Value.empty() ||
        (Jumps && (Value.back().Bits.isZero() || !(T.How.Live >> Item & 1))))
      continue;
    Rows.push_back(address::Results + Item * S.Rows->ResultSize);
    const Scalar *Next = Value.begin();
    forEachScalar(S.Rows->Result, Layout, [&](Type *Element, uint64_t Offset) {
      Scalar Part = *Next++;
      unsigned Width = Layout.getTypeSizeInBits(Element);
      Part.Bits = IsSigned ? Part.Bits.sext(Width) : Part.Bits.zext(Width);
      for (const Cell &C : toCells(Part, Element))
        T.Expected[Rows.back() + Offset++] = C;
    });
  }
  openDivergentScalars(V.Convention, Rows, T.Expected);
}

Plan burnish::planShader(const Subject &S, uint64_t Seed, WaveTarget Target) {
  Sampler Samples(*S.Variants[0].Code, Seed);
  GroupEvaluator E(*S.Variants[0].Model);
  Plan Result;
  StepBudget Budget(ShaderStepLimit / 2);
  for (unsigned Index = 0; Index < NumShaderTrials && !Budget.isUsedUp();
       ++Index) {
    Trial T = drawShaderTrial(S, Samples, Target.WaveSize, Index);
    GroupOutcome O = findDefinedRows(S, Samples, T, [&] {
      T.How.StepLimit = Budget.limit();
      GroupOutcome Run = evaluateTrial(E, T, startOf(S, T, Target));
      Budget.record(Run.Steps);
      return Run;
    });
    if (O.Obstacle.empty())
      expectReturned(S, O.Returned, T);
    addOutcome(Result, std::move(T), std::move(O));
  }
  return Result;
}

Plan burnish::planShader(const Subject &S, uint64_t Seed,
                         References Reference) {
  const Variant &V = S.Variants[0];
  unsigned WaveSize =
      waveSizeOf(*Reference[0], V.Code->getName(), V.Convention.Features);
  Sampler Samples(*V.Code, Seed);
  Plan Result;
  for (unsigned Index = 0; Index < NumShaderTrials; ++Index)
    addByReference(Result, drawShaderTrial(S, Samples, WaveSize, Index),
                   Reference);
  return Result;
}
