// Instructions that do nothing but move values between lanes.

#include "Machine/Wave.h"
#include "Support.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MathExtras.h"

using namespace burnish;
using namespace llvm;

namespace {
/// What a lane gets when the one that it reads is inactive.
enum class FromInactive { Nothing, Zero, Value };
using LanePicker = std::function<unsigned(const Wave &, unsigned Lane)>;
} // namespace

static FromInactive whenInactive(bool Fetches, bool ReadsZero) {
  return Fetches     ? FromInactive::Value
         : ReadsZero ? FromInactive::Zero
                     : FromInactive::Nothing;
}

static void fetch(Wave &W, uint32_t &To, const Wave::Lanes &From, unsigned Lane,
                  FromInactive Else) {
  if (Else == FromInactive::Value || W.mask(Exec) >> Lane & 1)
    To = From[Lane];
  else if (Else == FromInactive::Zero)
    To = 0;
}

/// Each lane reads \p Data from the lane that \p Pick names.
static Action gather(const Operand &To, const Operand &Data, FromInactive Else,
                     LanePicker Pick) {
  return [=, Pick = std::move(Pick)](Wave &W) {
    Wave::Lanes Before = W.V[Data.Register];
    W.forEachLane([&](unsigned Lane) {
      fetch(W, W.V[To.Register][Lane], Before, Pick(W, Lane) % W.Size, Else);
    });
  };
}

static Action bindPermlane16(Decoded &I) {
  StringRef Name = I.Name;
  unsigned Flags = I.takeBits("op_sel");
  return gather(
      I.operand(0), I.operand(1), whenInactive(Flags & 1, Flags & 2),
      [Low = I.operand(2), High = I.Operands.back(),
       IsVariable = Name.contains("_var"),
       OtherRow = Name.contains('x') ? 16U : 0U](const Wave &W, unsigned Lane) {
        uint64_t Select = IsVariable
                              ? W.read(Low, Lane)
                              : W.read(Lane & 8 ? High : Low) >> Lane % 8 * 4;
        return ((Lane & ~15) ^ OtherRow) + (Select & 15);
      });
}

/// The odd groups of \p Size lanes in one register change places with the even
/// ones in another.
static Action bindPermlaneSwap(Decoded &I, unsigned Size) {
  bool Fetches = I.takeFlag("fi"), ReadsZero = I.takeFlag("bound_ctrl");
  return [=, First = I.operand(0).Register,
          Second = I.operand(1).Register](Wave &W) {
    Wave::Lanes Odd = W.V[First], Even = W.V[Second];
    W.forEachLane([&](unsigned Lane) {
      fetch(W, W.V[Lane & Size ? First : Second][Lane],
            Lane & Size ? Even : Odd, Lane ^ Size,
            whenInactive(Fetches, ReadsZero));
    });
  };
}

static LanePicker byAddress(Decoded &I) {
  // gfx10 and gfx11 permute each half of a wave64 on its own.
  unsigned Reach = I.On.Generation == 10 || I.On.Generation == 11 ? 32 : 64;
  return [=, Address = I.operand(1),
          Offset = I.takeNumber("offset")](const Wave &W, unsigned Lane) {
    return (Lane / Reach * Reach +
            (W.read(Address, Lane) + Offset) / 4 % Reach) %
           W.Size;
  };
}

static Action bindScatter(Decoded &I) {
  return
      [To = I.operand(0), Data = I.operand(2), Pick = byAddress(I)](Wave &W) {
        Wave::Lanes Sent = {};
        W.forEachLane(
            [&](unsigned Lane) { Sent[Pick(W, Lane)] = W.read(Data, Lane); });
        W.forEachLane([&](unsigned Lane) { W.write(To, Lane, Sent[Lane]); });
      };
}

/// The lane of a group of 32 that \p Lane reads, by `swizzle(Mode, Arguments)`.
static unsigned swizzled(ArrayRef<StringRef> Words, unsigned Lane) {
  auto Number = [&](unsigned Index) {
    unsigned Value;
    if (Index >= Words.size() || !to_integer(Words[Index], Value))
      throw Unsupported("unknown swizzle " + Words[0]);
    return Value;
  };
  if (Words[0] == "QUAD_PERM")
    return (Lane & ~3) + Number(1 + Lane % 4);
  if (Words[0] == "SWAP")
    return Lane ^ Number(1);
  if (Words[0] == "REVERSE")
    return Lane ^ (Number(1) - 1);
  if (Words[0] == "BROADCAST")
    return (Lane & -Number(1)) + Number(2);
  if (Words[0] == "FFT")
    return reverseBits(Lane) >> 27 >> popcount(Number(1)) | (Lane & Number(1));
  if (Words[0] == "ROTATE") {
    unsigned Turned = Number(1) ? Lane - Number(2) : Lane + Number(2);
    return (Lane & Number(3)) | (Turned & ~Number(3) & 31);
  }
  if (Words[0] == "BITMASK_PERM") {
    // A bit is set, cleared, preserved or inverted.
    unsigned Result = 0, Bit = 5;
    for (char How : Words[1].trim('"'))
      Result =
          2 * Result + (How == (Lane >> --Bit & 1 ? 'p' : 'i') || How == '1');
    return Result;
  }
  throw Unsupported("unknown swizzle " + Words[0]);
}

static Action bindSwizzle(Decoded &I) {
  StringRef Text = I.take("offset").value_or("swizzle(BROADCAST,32,0)");
  Text.consume_front("swizzle(");
  SmallVector<StringRef> Words(split(Text.rtrim(')'), ','));
  std::array<unsigned, 32> From;
  for (auto [Lane, Source] : enumerate(From))
    Source = swizzled(Words, Lane);
  return gather(I.operand(0), I.operand(1), FromInactive::Zero,
                [From](const Wave &, unsigned Lane) {
                  return (Lane & 32) + From[Lane % 32];
                });
}

Action burnish::bindPermute(Decoded &I) {
  StringRef Name = I.Name;
  if (Name == "v_permlane16_swap_b32" || Name == "v_permlane32_swap_b32")
    return bindPermlaneSwap(I, Name.contains("16") ? 16 : 32);
  if (Name.starts_with("v_permlane16_") || Name.starts_with("v_permlanex16_"))
    return bindPermlane16(I);
  if (Name == "v_permlane64_b32")
    return [Swap = gather(I.operand(0), I.operand(1), FromInactive::Value,
                          [](const Wave &, unsigned Lane) {
                            return Lane ^ 32;
                          })](Wave &W) {
      if (W.Size == 64)
        Swap(W);
    };
  if (Name == "ds_bpermute_b32" || Name == "ds_bpermute_fi_b32")
    return gather(I.operand(0), I.operand(2),
                  whenInactive(Name.contains("_fi_"), true), byAddress(I));
  if (Name == "ds_permute_b32")
    return bindScatter(I);
  return Name == "ds_swizzle_b32" ? bindSwizzle(I) : nullptr;
}
