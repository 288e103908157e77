// Atomic updates. Where several work-items meet, what each reads is open, and
// so is what they leave unless the operation commutes.

#include "Evaluator/Accesses.h"
#include "llvm/ADT/StringSwitch.h"

using namespace burnish;
using namespace llvm;
using Rmw = AtomicRMWInst;

// clang-format off
static APInt updatedInteger(Rmw::BinOp Operation, const APInt &Old, const APInt &Data) {
  switch (Operation) {
  case Rmw::Add: return Old + Data;
  case Rmw::Sub: return Old - Data;
  case Rmw::And: return Old & Data;
  case Rmw::Nand: return ~(Old & Data);
  case Rmw::Or: return Old | Data;
  case Rmw::Xor: return Old ^ Data;
  case Rmw::Max: return APIntOps::smax(Old, Data);
  case Rmw::Min: return APIntOps::smin(Old, Data);
  case Rmw::UMax: return APIntOps::umax(Old, Data);
  case Rmw::UMin: return APIntOps::umin(Old, Data);
  case Rmw::UIncWrap: return Old.uge(Data) ? APInt::getZero(Old.getBitWidth()) : Old + 1;
  case Rmw::UDecWrap: return Old.isZero() || Old.ugt(Data) ? Data : Old - 1;
  case Rmw::USubCond: return Old.uge(Data) ? Old - Data : Old;
  default: return Old.usub_sat(Data);
  }
}
// clang-format on

/// The memory system has rules of its own for all but ordinary numbers.
static Scalar updatedFloat(Rmw::BinOp Operation, const APFloat &Old,
                           const APFloat &Data) {
  APFloat New = Operation == Rmw::FAdd   ? Old + Data
                : Operation == Rmw::FSub ? Old - Data
                : Rmw::getOperationName(Operation).starts_with("fmax")
                    ? maximum(Old, Data)
                    : minimum(Old, Data);
  bool IsOpen = New.isNaN() || Old.isDenormal() || Data.isDenormal() ||
                New.isDenormal() || (Old.isZero() && Data.isZero());
  return {New.bitcastToAPInt(), IsOpen ? Certainty::Open : Certainty::Known};
}

Scalar burnish::combine(Rmw::BinOp Operation, Type *T, const Scalar &Old,
                        const Scalar &Data) {
  if (Operation == Rmw::Xchg)
    return Data;
  if (!Old.isKnown() || !Data.isKnown())
    return {Old.Bits, ofBits(std::max(Old.State, Data.State))};
  if (!Rmw::isFPOperation(Operation))
    return {updatedInteger(Operation, Old.Bits, Data.Bits)};
  return updatedFloat(Operation, {T->getFltSemantics(), Old.Bits},
                      {T->getFltSemantics(), Data.Bits});
}

std::optional<Rmw::BinOp> burnish::atomicOperation(StringRef Verb) {
  return StringSwitch<std::optional<Rmw::BinOp>>(Verb)
      .Case("swap", Rmw::Xchg)
      .Case("add", Rmw::Add)
      .Case("sub", Rmw::Sub)
      .Case("and", Rmw::And)
      .Case("or", Rmw::Or)
      .Case("xor", Rmw::Xor)
      .Case("smin", Rmw::Min)
      .Case("smax", Rmw::Max)
      .Case("umin", Rmw::UMin)
      .Case("umax", Rmw::UMax)
      .Case("inc", Rmw::UIncWrap)
      .Case("dec", Rmw::UDecWrap)
      .Case("cond.sub.u32", Rmw::USubCond)
      .Case("sub.clamp.u32", Rmw::USubSat)
      .Case("fadd", Rmw::FAdd)
      .Case("fmin", Rmw::FMin)
      .Case("fmax", Rmw::FMax)
      .Default(std::nullopt);
}

/// The family of an update for GroupMemory.
static uint8_t familyOf(std::optional<Rmw::BinOp> Operation, uint64_t Size) {
  if (Operation == Rmw::Xchg)
    return 0;
  if (!is_contained({Rmw::Add, Rmw::Sub, Rmw::And, Rmw::Or, Rmw::Xor, Rmw::Max,
                     Rmw::Min, Rmw::UMax, Rmw::UMin},
                    Operation))
    return GroupMemory::InOrder;
  return 1 + 8 * (Operation == Rmw::Sub ? Rmw::Add : *Operation) +
         Log2_64(Size);
}

static void noteAwaited(GroupOutcome &Result, uint64_t Address,
                        const APInt &Bits) {
  constexpr size_t MaxAwaited = 8;
  if (Result.Awaited.size() == MaxAwaited || isVariable(Address) ||
      Bits.getBitWidth() < 32)
    return;
  auto [Entry, IsNew] =
      Result.Awaited.try_emplace(Address, Bits.getBitWidth() / 8);
  if (IsNew)
    StoreIntToMemory(Bits, Entry->second.data(), Entry->second.size());
}

AtomicUpdate::AtomicUpdate(const Instruction &I, Type *T,
                           std::optional<Rmw::BinOp> Operation)
    : Form(T, I.getDataLayout()), Element(T->getScalarType()),
      Operation(Operation), IsRead(!I.use_empty()) {}

void AtomicUpdate::apply(Execution &X, unsigned Lane, const Location &At,
                         ArrayRef<Scalar> Data, const Scalar &Expected) const {
  WaveState &Wave = X.Wave;
  if (!(Wave.Live & laneBit(Lane)) || At.Inside < size()) {
    // Code may emulate the update with a loop, which then need not end.
    if (Wave.Live & laneBit(Lane) &&
        (At.Doubtful || IsRead ||
         familyOf(Operation, size()) == GroupMemory::InOrder))
      throw Obstruction{{false}, "an atomic was out of its buffer's range"};
    if (At.IsOpenToHelpers)
      writeCells(Wave, Lane, At, 0,
                 std::vector<Cell>(size(), {0, Certainty::Open}));
    return X.fill(Lane, Certainty::Open);
  }
  MutableArrayRef<Scalar> Result = X.Out[Lane];
  if (IsRead)
    loadValue(Wave, Lane, At, Form, Result.take_front(Data.size()));
  if (IsRead && Result.size() > Data.size())
    Result.back() = {APInt(1, Result[0].Bits == Expected.Bits),
                     ofBits(std::max(Result[0].State, Expected.State))};

  SmallVector<Cell, 8> Bytes(size());
  if (address::inAperture(At.Address, address::Private))
    readCells(Wave, Lane, At, Bytes);
  else
    Wave.Group.Mem.peek(At.Address, Bytes);
  Datum Value(Data.size());
  Form.decode(Bytes, Value);
  for (auto [S, Given] : zip(Value, Data)) {
    if (Operation)
      S = combine(*Operation, Element, S, Given);
    else if (!S.isKnown() || !Expected.isKnown())
      S.State = ofBits(std::max(S.State, Expected.State));
    else if (S.Bits == Expected.Bits)
      S = Given;
    else
      noteAwaited(Wave.Group.Result, At.Address, Expected.Bits);
  }
  Form.encode(
      Value,
      [&](uint64_t Offset, ArrayRef<Cell> New) {
        writeCells(Wave, Lane, At, Offset, New, familyOf(Operation, size()));
      },
      isVariable(At.Address));
}

/// A weak cmpxchg does not fail without reason on this target.
Meaning burnish::meaningOfAtomic(const Instruction &I) {
  const auto *Update = dyn_cast<Rmw>(&I);
  const auto *Swap = dyn_cast<AtomicCmpXchgInst>(&I);
  if (!Update && !Swap)
    return nullptr;
  return [Atomic = AtomicUpdate(I, I.getOperand(1)->getType(),
                                Update ? std::optional(Update->getOperation())
                                       : std::nullopt),
          Space = I.getOperand(0)->getType()->getPointerAddressSpace(),
          Alignment =
              Update ? Update->getAlign() : Swap->getAlign()](Execution &X) {
    X.eachLane([&](unsigned Lane) {
      Atomic.apply(
          X, Lane,
          locate(X.Wave, X.In[0].at(Lane), Space, Atomic.size(), Alignment),
          X.In.back()[Lane], X.In[1].at(Lane));
    });
  };
}
