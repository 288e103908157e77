// Trials of a real kernel: seeded arguments, and memory of several kinds.

#include "Check/Expectation.h"
#include "Support.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Metadata.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Support/FormatVariadic.h"

using namespace burnish;
using namespace llvm;

/// A step costs about as much as its lanes, and four more.
constexpr uint64_t LaneStepLimit = 4'000'000;
constexpr unsigned NumTrials = 17;
/// A matrix kernel is given more, with sizes that take it round its main loop
/// although that is pipelined and its tiles are large.
constexpr unsigned NumMatrixTrials = 3;
/// One of the trials whose workgroup is as large as the kernel lets it be.
constexpr unsigned FullGroupTrial = 9;

namespace {

/// What the integer arguments of a trial look like. Most are sizes or strides.
enum class Sizes { Tiny, Tiles, Ones, Large, AllEqual, ManyTiles, WholeTiles };

class ArgumentWriter {
public:
  ArgumentWriter(uint64_t Seed, Sizes Kind) : Dice(Seed), Kind(Kind) {}

  /// Gives the arguments as text.
  std::string write(const Function &Kernel, std::vector<uint8_t> &Bytes);

private:
  uint64_t integer();
  APInt draw(Type *T, unsigned Width);

  Random Dice;
  Sizes Kind;
  uint64_t NumPointers = 0, NumSharedPointers = 0;
};

} // namespace

uint64_t ArgumentWriter::integer() {
  switch (Kind) {
  case Sizes::Tiny:
    return 1 + Dice.below(8);
  case Sizes::Tiles:
    return 16 << Dice.below(3);
  case Sizes::Ones:
    return Dice.oneOf<uint64_t>({0, 1, 1, 2, 3, 40});
  case Sizes::Large:
    return 20 + Dice.below(200);
  case Sizes::AllEqual:
    return 32;
  case Sizes::ManyTiles:
    return 16 * (13 + Dice.below(8));
  case Sizes::WholeTiles:
    return 256;
  }
  return 0;
}

APInt ArgumentWriter::draw(Type *T, unsigned Width) {
  if (T->isPointerTy() &&
      T->getPointerAddressSpace() == AMDGPUAS::LOCAL_ADDRESS)
    return {Width, address::SharedArguments + 8192 * (NumSharedPointers++ % 4)};
  if (T->isPointerTy()) // Offsets soon carry into the high half.
    return APInt(64, (++NumPointers << 40) - 256).zextOrTrunc(Width);
  if (!T->isFloatingPointTy())
    return APInt(64, integer()).zextOrTrunc(Width);
  return cast<ConstantFP>(
             ConstantFP::get(T, double(1 + Dice.below(2000)) / 1000))
      ->getValue()
      .bitcastToAPInt();
}

std::string ArgumentWriter::write(const Function &Kernel,
                                  std::vector<uint8_t> &Bytes) {
  const DataLayout &Layout = Kernel.getDataLayout();
  std::string Text;
  for (const Argument &A : Kernel.args()) {
    Type *T = A.hasByRefAttr() ? A.getParamByRefType() : A.getType();
    size_t Start =
        alignTo(Bytes.size(),
                Layout.getValueOrABITypeAlignment(
                    A.hasByRefAttr() ? A.getParamAlign() : MaybeAlign(), T));
    Bytes.resize(Start + Layout.getTypeAllocSize(T));
    Text += A.getArgNo() ? "," : "";
    forEachScalar(T, Layout, [&](Type *Element, uint64_t Offset) {
      APInt Bits = draw(Element, Layout.getTypeSizeInBits(Element));
      if (Start + Offset < Bytes.size()) // A vector of i1 is packed.
        StoreIntToMemory(Bits, &Bytes[Start + Offset],
                         Layout.getTypeStoreSize(Element));
      if (Offset < 16)
        Text += formatv(" {0:x}", Bits.getLimitedValue());
    });
  }
  return Text;
}

static Extent groupSize(const Function &Kernel, unsigned Trial) {
  Extent Size = {1, 1, 1};
  if (MDNode *Required = Kernel.getMetadata("reqd_work_group_size")) {
    for (auto [Length, Operand] : zip(Size, Required->operands()))
      Length = mdconst::extract<ConstantInt>(Operand)->getLimitedValue(1024);
    if (Size[0] * Size[1] * Size[2] - 1U >= 1024)
      throw Unsupported("its required workgroup size is out of range");
    return Size;
  }
  unsigned Least = 1, Most = 1024;
  auto [From, To] = Kernel.getFnAttribute("amdgpu-flat-work-group-size")
                        .getValueAsString()
                        .split(',');
  From.getAsInteger(10, Least);
  To.getAsInteger(10, Most);
  // A lone work-item has nobody to race with.
  Size = std::array<Extent, 4>{
      {{8, 5, 1}, {64, 1, 1}, {4, 4, 1}, {1, 1, 1}}}[Trial % 4];
  // Many kernels are written for their largest group only.
  if (Trial == FullGroupTrial || Trial == 13)
    Size[0] = Most < 1024 ? Most : 256;
  unsigned Items = Size[0] * Size[1];
  return Items >= Least && Items <= Most
             ? Size
             : Extent{uint16_t(std::min(std::max(Items, Least), Most)), 1, 1};
}

static unsigned numTrials(const Function &Kernel) {
  bool Multiplies = any_of(instructions(Kernel), [](const Instruction &I) {
    const auto *Call = dyn_cast<IntrinsicInst>(&I);
    StringRef Name = Call ? Call->getCalledOperand()->getName() : "";
    return Name.contains("mfma") || Name.contains("wmma");
  });
  return NumTrials + (Multiplies ? NumMatrixTrials : 0);
}

static Trial drawKernelTrial(const Function &Kernel, uint64_t Seed,
                             unsigned Index) {
  Trial T(Kernel);
  T.Seed = mix(Seed, Index);
  bool IsForMatrices = Index >= NumTrials;
  T.How.GroupSize = groupSize(Kernel, IsForMatrices ? FullGroupTrial : Index);
  T.How.StepLimit = LaneStepLimit /
                    (4 + std::min(T.How.GroupSize[0] * T.How.GroupSize[1], 64));
  auto Kind = Sizes(Index % 5);
  if (IsForMatrices) {
    T.Kind = Filling::Factors;
    T.How.StepLimit *= 4;
    Kind = Index == NumTrials ? Sizes::ManyTiles : Sizes::WholeTiles;
    // Under a causal mask the group's number is the count of the loop.
    if (Index == NumTrials + 2)
      T.How.Groups = {{3, 0, 0}};
  } else {
    T.Kind = Index < 15 ? Filling((Index + Index / 5) % 5) : Filling::Addresses;
    if (Index % 3 == 2)
      T.How.Groups = {{uint16_t(1), uint16_t(Index % 2), 0}};
  }
  std::string Arguments =
      ArgumentWriter(T.Seed, Kind).write(Kernel, T.Blocks[address::Arguments]);
  T.describeGrid(Kernel);
  T.Explain = [Arguments](const Trial &Ran, Memory &Actual, uint64_t Address) {
    const Extent &Size = Ran.How.GroupSize;
    return formatv("{0}x{1}x{2} work-items, arguments{3}; {4}", Size[0],
                   Size[1], Size[2], Arguments,
                   Ran.explainStore(Actual, Address))
        .str();
  };
  return T;
}

Plan burnish::planKernel(const Subject &S, uint64_t Seed,
                         References Reference) {
  Plan Result;
  for (unsigned Index : seq(numTrials(*S.Kernel)))
    addByReference(Result, drawKernelTrial(*S.Kernel, Seed, Index), Reference);
  return Result;
}

Plan burnish::planKernel(const Subject &S, uint64_t Seed, WaveTarget Target) {
  GroupEvaluator Evaluator(*S.Kernel);
  GroupStart Start{Target, {}};
  Start.FindsAllCulprits = false;
  Plan Result;
  for (unsigned Index : seq(numTrials(*S.Kernel))) {
    Trial T = drawKernelTrial(*S.Kernel, Seed, Index);
    T.IgnoresShared = none_of(S.Kernel->args(), [](const Argument &A) {
      return A.getType() ==
             PointerType::get(A.getContext(), AMDGPUAS::LOCAL_ADDRESS);
    });
    GroupOutcome O = evaluateTrial(Evaluator, T, Start);
    addOutcome(Result, std::move(T), std::move(O));
  }
  return Result;
}
