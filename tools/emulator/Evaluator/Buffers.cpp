// The buffer intrinsics, with the interpreter's model: a buffer is linear, and
// a channel of any format is a dword or the low half of one.

#include "Evaluator/Accesses.h"
#include "Support.h"

using namespace burnish;
using namespace llvm;

namespace {

/// The operands that say where a lane's access lies.
struct BufferOperands {
  unsigned Descriptor;
  bool HasIndex, IsScalar;
  /// How many other operands follow the descriptor.
  unsigned Gap = 0;

  /// Nothing if the place is open.
  std::optional<Location> locate(const Execution &X, unsigned Lane,
                                 uint64_t Size, uint64_t Skip = 0) const;
  Location require(const Execution &X, unsigned Lane, uint64_t Size,
                   uint64_t Skip = 0) const;
};

} // namespace

std::optional<Location> BufferOperands::locate(const Execution &X,
                                               unsigned Lane, uint64_t Size,
                                               uint64_t Skip) const {
  Scalar Words = regroup(X.In[Descriptor][Lane], 128)[0];
  unsigned Next = Descriptor + Gap;
  bool IsKnown = Words.isKnown();
  auto Take = [&] {
    const Scalar &S = X.In[++Next].at(Lane);
    IsKnown &= S.isKnown();
    return S.Bits.getZExtValue();
  };
  std::optional<uint64_t> Index;
  if (HasIndex)
    Index = Take();
  uint64_t Offset = Take() + Skip, Unit = std::min<uint64_t>(Size, 4);
  // Manuals differ on misaligned offsets and on ones that wrap in an access.
  IsKnown &=
      Offset % Unit == 0 && Size % Unit == 0 && isUInt<32>(Offset + Size - 1);
  if (!IsScalar)
    Offset += Take();
  if (!IsKnown)
    return std::nullopt;
  Location At = locateInBuffer(X.Wave, Words.Bits, Index, Offset, Size);
  At.IsInvariant = IsScalar;
  return At;
}

Location BufferOperands::require(const Execution &X, unsigned Lane,
                                 uint64_t Size, uint64_t Skip) const {
  if (std::optional<Location> At = locate(X, Lane, Size, Skip))
    return *At;
  throw Obstruction{{false}, OpenDecision};
}

static Meaning accessBuffer(const CallBase &Call, BufferOperands Where,
                            bool IsStore, bool HasFormat) {
  Type *T = IsStore ? Call.getArgOperand(0)->getType() : Call.getType();
  bool HasStatus = T->isStructTy();
  T = HasStatus ? T->getStructElementType(0) : T;
  // Half channels lie a dword apart, so each is an access of its own.
  bool IsSpread = HasFormat && T->getScalarSizeInBits() == 16;
  if (T->isAggregateType() || (HasFormat && T->getScalarSizeInBits() < 16))
    throw Unsupported("a buffer access of this type");
  return [=, Form = Encoding(IsSpread ? T->getScalarType() : T,
                             Call.getDataLayout())](Execution &X) {
    X.eachLane([&](unsigned Lane) {
      MutableArrayRef<Scalar> Value =
          IsStore ? X.In[0][Lane] : X.Out[Lane].drop_back(HasStatus);
      unsigned Count = IsSpread ? 1 : Value.size();
      if (!IsStore)
        X.fill(Lane, Certainty::Open);
      for (unsigned Part = 0; Part < Value.size(); Part += Count) {
        if (IsStore)
          storeValue(X.Wave, Lane,
                     Where.require(X, Lane, Form.size(), 4 * Part), Form,
                     Value.slice(Part, Count));
        else if (auto From = Where.locate(X, Lane, Form.size(), 4 * Part))
          loadValue(X.Wave, Lane, *From, Form, Value.slice(Part, Count));
      }
      if (auto First = HasStatus ? Where.locate(X, Lane, 1) : std::nullopt)
        X.Out[Lane].back() = {
            APInt(32, mix(First->Doubtful ? First->Address : 0, 0) % 4 == 0)};
    });
  };
}

static Meaning updateBuffer(const CallBase &Call, StringRef Verb,
                            bool HasIndex) {
  using Rmw = AtomicRMWInst;
  std::optional<Rmw::BinOp> Operation = atomicOperation(Verb);
  if ((!Operation && Verb != "cmpswap") ||
      (Operation && Rmw::isFPOperation(*Operation) &&
       !Call.getType()->isFPOrFPVectorTy()))
    return nullptr;
  return
      [Where = BufferOperands{Operation ? 1U : 2U, HasIndex, false},
       Atomic = AtomicUpdate(Call, Call.getType(), Operation)](Execution &X) {
        X.eachLane([&](unsigned Lane) {
          Atomic.apply(X, Lane, Where.require(X, Lane, Atomic.size()),
                       X.In[0][Lane], X.In[1].at(Lane));
        });
      };
}

static Meaning loadBufferIntoShared(bool HasIndex) {
  return [=](Execution &X) {
    X.eachLane([&](unsigned Lane) {
      uint64_t Size = X.immediate(2), Offset = X.immediate(5 + HasIndex);
      copyToShared(
          X, Lane,
          BufferOperands{0, HasIndex, false, 2}.require(X, Lane, Size, Offset),
          Size, int64_t(Offset));
    });
  };
}

static void makeDescriptor(Execution &X) {
  X.eachLane([&](unsigned Lane) {
    APInt Words(128, 0);
    Certainty State = Certainty::Known;
    unsigned At = 0;
    for (auto [Operand, Width] : zip(X.In, std::array{48, 16, 32, 32})) {
      const Scalar &Field = Operand.at(Lane);
      Words.insertBits(Field.Bits.zextOrTrunc(Width), At);
      State = std::max(State, ofBits(Field.State));
      At += Width;
    }
    if (isVariable(X.In[0].at(Lane).Bits.getLimitedValue()))
      State = std::max(State, Certainty::Open);
    unsigned Width = X.Zero[0].Bits.getBitWidth();
    X.Out.at(Lane) = {Words.zext(Width).shl(Width - 128), State};
  });
}

Meaning burnish::meaningOfBuffer(const CallBase &Call) {
  StringRef Name = targetIntrinsicName(Call);
  if (Name == "make.buffer.rsrc" &&
      Call.getDataLayout().getTypeSizeInBits(Call.getType()) >= 128)
    return makeDescriptor;
  if (Name == "s.buffer.load")
    return accessBuffer(Call, {0, false, true}, false, false);
  bool HasIndex = Name.consume_front("struct.");
  if (!HasIndex && !Name.consume_front("raw."))
    return nullptr;
  Name.consume_front("ptr.");
  Name.consume_front("atomic.");
  bool HasFormat = Name.consume_front("t") || Name.consume_back(".format");
  if (Name.consume_front("buffer.atomic."))
    return updateBuffer(Call, Name, HasIndex);
  if (Name == "buffer.load.lds")
    return loadBufferIntoShared(HasIndex);
  bool IsStore = Name == "buffer.store";
  if (!IsStore && Name != "buffer.load")
    return nullptr;
  return accessBuffer(Call, {IsStore, HasIndex, false}, IsStore, HasFormat);
}
