#include "Machine/MemoryAccess.h"
#include "Machine/Operation.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/MathExtras.h"

using namespace burnish;
using namespace llvm;

namespace {
struct Shape {
  unsigned Bytes = 0; ///< Of each register's worth.
  bool IsSigned = false;
  bool IsD16 = false;
  bool IsHigh = false;
};
} // namespace

static std::optional<Shape> parseShape(StringRef Text, const Operand &Data) {
  Shape S;
  S.IsHigh = Data.High;
  for (StringRef Word : split(Text, '_')) {
    unsigned Bytes =
        StringSwitch<unsigned>(Word)
            .Cases({"byte", "ubyte", "sbyte", "b8", "u8", "i8"}, 1)
            .Cases({"short", "ushort", "sshort", "b16", "u16", "i16"}, 2)
            .Cases({"b32", "b64", "b96", "b128", "b256", "b512"}, 4)
            .StartsWith("dword", 4)
            .Default(0);
    if (!Bytes && Word != "d16" && Word != "hi")
      return std::nullopt;
    S.Bytes += Bytes;
    S.IsSigned |= is_contained({"sbyte", "sshort", "i8", "i16"}, Word);
    S.IsD16 |= Word == "d16";
    S.IsHigh |= Word == "hi";
  }
  return S.Bytes ? std::optional(S) : std::nullopt;
}

Operand burnish::slice(Operand O, unsigned Index, unsigned Parts) {
  O.Count /= Parts;
  O.Register += Index * O.Count;
  return O;
}

Action burnish::bindLoad(StringRef Text, const Operand &To, Locator Where) {
  std::optional<Shape> Parsed = parseShape(Text, To);
  if (!Parsed || To.Count > 16)
    return nullptr;
  return [To, Where = std::move(Where), S = *Parsed](Wave &W) {
    auto Load = [&](unsigned Lane, unsigned Item) {
      // The result may overwrite the address, so all is read first.
      uint32_t Words[16] = {};
      for (unsigned I = 0; I < To.Count; ++I)
        if (std::optional<uint64_t> Address = Where(W, Lane, 4 * I, S.Bytes))
          W.Mem->read(*Address, &Words[I], S.Bytes, Item);
      if (S.IsSigned)
        Words[0] = SignExtend32(Words[0], 8 * S.Bytes);
      if (S.IsD16) {
        uint32_t Before = W.read(To, Lane);
        Words[0] = S.IsHigh ? Words[0] << 16 | (Before & 0xffff)
                            : (Before & ~0xffff) | (Words[0] & 0xffff);
      }
      for (unsigned I = 0; I < To.Count; ++I)
        W.write(slice(To, I, To.Count), Lane, Words[I]);
    };
    if (To.Kind == Operand::Vector)
      W.forEachLane([&](unsigned Lane) { Load(Lane, W.item(Lane)); });
    else
      Load(0, Memory::NoItem);
  };
}

Action burnish::bindStore(StringRef Text, const Operand &From, Locator Where) {
  std::optional<Shape> Parsed = parseShape(Text, From);
  if (!Parsed || From.Kind != Operand::Vector)
    return nullptr;
  return [From, Where = std::move(Where), S = *Parsed](Wave &W) {
    W.forEachLane([&](unsigned Lane) {
      for (unsigned I = 0; I < From.Count; ++I) {
        uint32_t Word = W.V[From.Register + I][Lane] >> 16 * S.IsHigh;
        if (std::optional<uint64_t> Address = Where(W, Lane, 4 * I, S.Bytes))
          W.Mem->write(*Address, &Word, S.Bytes, W.item(Lane));
      }
    });
  };
}

using Update = U64 (*)(U64 Before, U64 Data, U64 Expected);

static U64 addBFloatPairs(U64 Before, U64 Data, U64) {
  U64 Sums = 0;
  for (unsigned Shift : {0, 16}) {
    auto Element = [&](U64 Pair) {
      return APFloat(APFloat::BFloat(), APInt(16, Pair >> Shift & 0xffff));
    };
    Sums |= (Element(Before) + Element(Data)).bitcastToAPInt().getZExtValue()
            << Shift;
  }
  return Sums;
}

// clang-format off
template <typename U, typename F> static Update findUpdate(StringRef Name) {
  using S = std::make_signed_t<U>;
  return StringSwitch<Update>(Name)
      .Cases({"swap", "wrxchg", "storexchg"}, [](U64, U64 B, U64) { return B; })
      .Cases({"cmpswap", "cmpst", "cmpstore"}, [](U64 A, U64 B, U64 C) { return U(A) == U(C) ? B : A; })
      .Case("add", [](U64 A, U64 B, U64) { return A + B; })
      .Case("sub", [](U64 A, U64 B, U64) { return A - B; })
      .Case("and", [](U64 A, U64 B, U64) { return A & B; })
      .Case("or", [](U64 A, U64 B, U64) { return A | B; })
      .Case("xor", [](U64 A, U64 B, U64) { return A ^ B; })
      .Cases({"min", "umin"}, [](U64 A, U64 B, U64) { return std::min(A, B); })
      .Cases({"max", "umax"}, [](U64 A, U64 B, U64) { return std::max(A, B); })
      .Case("smin", [](U64 A, U64 B, U64) { return S(A) < S(B) ? A : B; })
      .Case("smax", [](U64 A, U64 B, U64) { return S(A) > S(B) ? A : B; })
      .Case("inc", [](U64 A, U64 B, U64) { return A >= B ? 0 : A + 1; })
      .Case("dec", [](U64 A, U64 B, U64) { return A == 0 || A > B ? B : A - 1; })
      .Case("fadd", [](U64 A, U64 B, U64) { return toBits(fromBits<F>(A) + fromBits<F>(B)); })
      .Default(nullptr);
}
// clang-format on

Action burnish::bindAtomic(StringRef Name, const Operand &To,
                           const Operand &Data, const Operand &Expected,
                           Locator Where) {
  // Newer mnemonics say in their type what older ones say in a prefix.
  std::string Verb = Name.split('_').first.str();
  if (Name.contains("_f32") || Name.contains("_f64"))
    Verb = "f" + Verb;
  else if (Name.contains("_i32") || Name.contains("_i64"))
    Verb = "s" + Verb;
  Update Apply =
      Data.Count == 2 ? findUpdate<U64, F64>(Verb) : findUpdate<U32, F32>(Verb);
  if (Name.starts_with("pk_add") && Name.ends_with("_bf16"))
    Apply = addBFloatPairs;
  if (!Apply || Name.contains("clamp"))
    return nullptr;
  return [=, Where = std::move(Where), Size = 4 * Data.Count](Wave &W) {
    W.forEachLane([&](unsigned Lane) {
      U64 Before = 0;
      if (std::optional<uint64_t> Address = Where(W, Lane, 0, Size)) {
        Before = W.Mem->readInteger(*Address, Size);
        U64 After = Apply(Before, W.read(Data, Lane), W.read(Expected, Lane));
        W.Mem->write(*Address, &After, Size);
      }
      W.write(To, Lane, Before);
    });
  };
}
