// Where each kind of memory instruction finds its address and its operands.

#include "Machine/MemoryAccess.h"
#include "Machine/Transposes.h"
#include "Support.h"

using namespace burnish;
using namespace llvm;
using Place = std::optional<uint64_t>;

static Action bindScalar(Decoded &I, StringRef Shape, bool IsBuffer) {
  int64_t Immediate = I.takeNumber("offset");
  Operand Base = I.operand(1), Offset = I.operand(2);
  if (Offset.Kind != Operand::Scalar)
    Immediate += std::exchange(Offset, Operand()).Value;
  return bindLoad(
      Shape, I.operand(0),
      [=](const Wave &W, unsigned, unsigned Skip, unsigned Size) -> Place {
        // The sum does not wrap at 32 bits, and its low bits are dropped.
        uint64_t Sum = W.read(Offset) + Immediate,
                 Alignment = ~uint64_t(Size - 1);
        if (!IsBuffer)
          return ((W.read(Base) + Sum) & Alignment) + Skip;
        // Manuals differ on whether that is before or after adding. Code has to
        // be right either way, so this takes the reading that breaks more.
        Sum = (W.read(Offset) & Alignment) + (Immediate & Alignment) + Skip;
        Buffer B(&W.S[Base.Register]);
        return Immediate >= 0 && B.holds(Sum, Size) ? Place(B.Base + Sum)
                                                    : std::nullopt;
      });
}

static Locator locateFlat(StringRef Segment, const Operand &Vector,
                          const Operand &Scalar, int64_t Immediate) {
  if (Segment == "scratch")
    return [=](const Wave &W, unsigned Lane, unsigned Skip, unsigned) -> Place {
      return W.stack(Lane,
                     W.read(Vector, Lane) + W.read(Scalar) + Immediate + Skip);
    };
  return [=, IsFlat = Segment == "flat"](const Wave &W, unsigned Lane,
                                         unsigned Skip, unsigned) -> Place {
    uint64_t Base = W.read(Vector, Lane) + W.read(Scalar),
             Address = Base + Immediate + Skip;
    return IsFlat && address::inAperture(Base, address::Private)
               ? W.stack(Lane, Address)
               : Address;
  };
}

/// gfx10.1 in WGP mode moves the wrong data when several dwords of LDS are not
/// aligned to their size: see docs/hardware/errata.md.
static Locator withSharedAlignment(const Decoded &I, const Operand &Data,
                                   Locator Where) {
  if (!I.On.Name.starts_with("gfx101") || Data.Count < 2)
    return Where;
  return [Where = std::move(Where), Name = I.Name,
          Alignment = bit_ceil(4 * Data.Count)](const Wave &W, unsigned Lane,
                                                unsigned Skip, unsigned Size) {
    Place At = Where(W, Lane, Skip, Size);
    if (W.InWgpMode && At && address::inAperture(*At, address::Shared) &&
        (*At - Skip) % Alignment)
      throw MachineFault(Name + " reaches LDS that is not aligned to " +
                         Twine(Alignment) +
                         " bytes, which gfx10.1 gets wrong in WGP mode");
    return At;
  };
}

/// Each lane loads into its slot of the LDS that M0 names.
static Action bindLoadToShared(StringRef Shape, int64_t Immediate,
                               Locator Where) {
  // The data passes through registers that are put back afterwards.
  Operand Data = Operand::parse(Shape.ends_with("x4")   ? "v[0:3]"
                                : Shape.ends_with("x3") ? "v[0:2]"
                                                        : "v0");
  Data.Register = NumVectorRegisters - 4;
  Action Load = bindLoad(Shape, Data, std::move(Where));
  if (!Load)
    return nullptr;
  Action Store = bindStore(
      "dword", Data,
      [=](const Wave &W, unsigned Lane, unsigned Skip, unsigned) -> Place {
        return address::Shared + (W.S[M0] & 0x3fffc) + Immediate +
               Lane * bit_ceil(4 * Data.Count) + Skip;
      });
  return [=](Wave &W) {
    std::vector<Wave::Lanes> Saved(W.V.end() - 4, W.V.end());
    Load(W);
    Store(W);
    copy(Saved, W.V.end() - 4);
  };
}

static Action bindFlat(Decoded &I, StringRef Segment, StringRef Rest) {
  SmallVector<Operand, 4> Operands = I.Operands;
  if (Segment == "flat")
    Operands.emplace_back();
  int64_t Immediate = I.takeNumber("offset");
  auto Where = [&](unsigned Vector) {
    return locateFlat(Segment, I.operand(Vector), Operands.back(), Immediate);
  };
  if (Rest.consume_front("load_lds_") ||
      (I.takeFlag("lds") && Rest.consume_front("load_")))
    return bindLoadToShared(Rest, Immediate, Where(0));
  if (Rest == "load_tr_b64" || Rest == "load_tr_b128")
    return bindTransposingLoad(
        Transpose::inGlobal(Rest.ends_with("64") ? 8 : 16), I.operand(0),
        Where(1));
  if (Rest.consume_front("load_"))
    return bindLoad(Rest, I.operand(0),
                    withSharedAlignment(I, I.operand(0), Where(1)));
  if (Rest.consume_front("store_"))
    return bindStore(Rest, I.operand(1),
                     withSharedAlignment(I, I.operand(1), Where(0)));
  if (!Rest.consume_front("atomic_"))
    return nullptr;
  bool Returns = Operands.size() == 4;
  return bindAtomicPair(Rest, Returns ? I.operand(0) : Operand(),
                        I.operand(1 + Returns), Where(Returns));
}

static Locator locateBuffer(Decoded &I, int64_t Immediate) {
  bool HasIndex = I.takeFlag("idxen"), HasOffset = I.takeFlag("offen");
  Operand Index = HasIndex ? slice(I.operand(1), 0, 1 + HasOffset) : Operand();
  Operand Offset =
      HasOffset ? slice(I.operand(1), HasIndex, 1 + HasIndex) : Operand();
  return [=, Descriptor = I.operand(2).Register,
          Scalar = I.operand(3)](const Wave &W, unsigned Lane, unsigned Skip,
                                 unsigned Size) -> Place {
    Buffer B(&W.S[Descriptor]);
    uint64_t InLane =
        uint64_t(uint32_t(W.read(Offset, Lane) + Immediate)) + Skip;
    uint64_t InWave = uint32_t(W.read(Scalar));
    // The lanes of a wave interleave in scratch.
    if (address::inAperture(B.Base, address::ScratchBuffer))
      return W.stack(Lane, uint32_t(B.Base + InWave) / W.Size + InLane);
    uint64_t Record = W.read(Index, Lane);
    if (HasIndex ? Record >= B.Records : !B.holds(InWave + InLane, Size))
      return std::nullopt;
    return B.Base + Record * B.Stride + InWave + InLane;
  };
}

/// Formats are not converted: each channel is a dword, or the low half of one.
static Action bindFormatted(StringRef Rest, const Operand &Data, bool IsLoad,
                            const Locator &Where) {
  if (!Rest.contains("d16"))
    return IsLoad ? bindLoad("dword", Data, Where)
                  : bindStore("dword", Data, Where);
  if (Rest.contains("hi"))
    return nullptr;
  SmallVector<Action, 4> Channels;
  for (unsigned C = 0; C < Rest.rsplit('_').second.size(); ++C) {
    Locator At = [=](const Wave &W, unsigned Lane, unsigned, unsigned) {
      return Where(W, Lane, 4 * C, 4);
    };
    StringRef Shape = C % 2 ? "b16_d16_hi" : "b16_d16";
    Operand Register = slice(Data, C / 2, Data.Count);
    Channels.push_back(IsLoad ? bindLoad(Shape, Register, At)
                              : bindStore(Shape, Register, At));
  }
  return [=](Wave &W) {
    // A channel may overwrite the address, so each starts from the same state.
    std::vector<Wave::Lanes> Before(&W.V[Data.Register],
                                    &W.V[Data.Register + Data.Count]),
        After = Before;
    for (auto [C, Move] : enumerate(Channels)) {
      Move(W);
      uint32_t Half = C % 2 ? 0xffff0000 : 0xffff;
      for (auto [Kept, Loaded] : zip(After[C / 2], W.V[Data.Register + C / 2]))
        Kept = (Kept & ~Half) | (Loaded & Half);
      copy(Before, &W.V[Data.Register]);
    }
    copy(After, &W.V[Data.Register]);
  };
}

static Action bindBuffer(Decoded &I, StringRef Rest, bool Returns) {
  bool LoadsToShared = I.takeFlag("lds");
  if (LoadsToShared)
    I.Operands.insert(I.Operands.begin(), Operand());
  Operand Data = I.operand(0);
  int64_t Immediate = I.takeNumber("offset");
  Locator Where = locateBuffer(I, Immediate);
  if (LoadsToShared)
    return Rest.consume_front("load_")
               ? bindLoadToShared(Rest, Immediate, Where)
               : nullptr;
  if (Rest.consume_front("atomic_"))
    return bindAtomicPair(Rest, Returns ? Data : Operand(), Data, Where);
  if (Rest.consume_front("store_"))
    return Rest.contains("format") ? bindFormatted(Rest, Data, false, Where)
                                   : bindStore(Rest, Data, Where);
  if (!Rest.consume_front("load_"))
    return nullptr;
  bool HasStatus = I.takeFlag("tfe");
  Data.Count -= HasStatus;
  Action Load = Rest.contains("format") ? bindFormatted(Rest, Data, true, Where)
                                        : bindLoad(Rest, Data, Where);
  if (!Load || !HasStatus)
    return Load;
  return [=](Wave &W) {
    Wave::Lanes Fails = {};
    W.forEachLane([&](unsigned Lane) {
      Fails[Lane] = mix(Where(W, Lane, 0, 1).value_or(0), 0) % 4 == 0;
    });
    Load(W);
    // The status is only written on a failure.
    W.forEachLane([&](unsigned Lane) {
      W.V[Data.Register + Data.Count][Lane] |= Fails[Lane];
    });
  };
}

/// The second half of a register range is \p Second bytes past the address.
static Locator locateShared(const Operand &Address, unsigned First,
                            unsigned Second = 0, unsigned HalfSize = ~0U) {
  return [=](const Wave &W, unsigned Lane, unsigned Skip, unsigned) -> Place {
    uint32_t At = W.read(Address, Lane) +
                  (Skip < HalfSize ? First + Skip : Second + Skip - HalfSize);
    return At < W.SharedSize ? Place(address::Shared + At) : std::nullopt;
  };
}

static Action bindSharedPair(Decoded &I, StringRef Rest, bool IsLoad) {
  unsigned Size = Rest.ends_with("b64") ? 8 : 4;
  unsigned Unit =
      Size * (Rest.contains("st64") || Rest.contains("stride64") ? 64 : 1);
  unsigned First = Unit * I.takeNumber("offset0"),
           Second = Unit * I.takeNumber("offset1");
  if (IsLoad)
    return bindLoad(
        "b32", I.operand(0),
        withSharedAlignment(I, slice(I.operand(0), 0, 2),
                            locateShared(I.operand(1), First, Second, Size)));
  auto Store = [&](const Operand &Data, unsigned Offset) {
    return bindStore(
        "b32", Data,
        withSharedAlignment(I, Data, locateShared(I.operand(0), Offset)));
  };
  return [X = Store(I.operand(1), First),
          Y = Store(I.operand(2), Second)](Wave &W) {
    X(W);
    Y(W);
  };
}

static Action bindShared(Decoded &I, StringRef Rest) {
  if (unsigned Bits; !Rest.split("_tr_b").second.getAsInteger(10, Bits))
    return bindTransposingLoad(
        Transpose::inShared(Bits), I.operand(0),
        locateShared(I.operand(1), I.takeNumber("offset")));
  bool IsLoad = Rest.consume_front("read") || Rest.consume_front("load");
  if (IsLoad || (!Rest.contains("xchg") && (Rest.consume_front("write") ||
                                            Rest.consume_front("store")))) {
    if (Rest.starts_with("2") || Rest.starts_with("_2addr"))
      return bindSharedPair(I, Rest, IsLoad);
    Locator Where = withSharedAlignment(
        I, I.operand(!IsLoad),
        locateShared(I.operand(IsLoad), I.takeNumber("offset")));
    return IsLoad ? bindLoad(Rest.drop_front(), I.operand(0), Where)
                  : bindStore(Rest.drop_front(), I.operand(1), Where);
  }
  bool Returns = Rest.contains("_rtn");
  if (I.Operands.size() < 2U + Returns || Rest.contains("2addr"))
    return nullptr;
  Operand Data = I.operand(1 + Returns), Expected = I.Operands.back();
  if (Rest.starts_with("cmpst_")) // gfx11 swapped the two when it renamed this.
    std::swap(Data, Expected);
  return bindAtomic(Rest, Returns ? I.operand(0) : Operand(), Data, Expected,
                    locateShared(I.operand(Returns), I.takeNumber("offset")));
}

Action burnish::bindMemory(Decoded &I) {
  auto [Segment, Rest] = StringRef(I.Name).split('_');
  bool Returns = I.takeReturnFlag();
  I.takeCachePolicy();
  if (Segment == "s") {
    bool IsBuffer = Rest.consume_front("buffer_");
    return Rest.consume_front("load_") ? bindScalar(I, Rest, IsBuffer)
                                       : nullptr;
  }
  if (Segment == "flat" || Segment == "global" || Segment == "scratch")
    return bindFlat(I, Segment, Rest);
  if (Segment == "tbuffer")
    I.take("format");
  if (Segment == "buffer" || Segment == "tbuffer")
    return bindBuffer(I, Rest, Returns);
  return Segment == "ds" ? bindShared(I, Rest) : nullptr;
}
