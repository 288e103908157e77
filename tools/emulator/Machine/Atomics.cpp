// What atomic instructions do, in whichever memory.

#include "Machine/Floats.h"
#include "Machine/MemoryAccess.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include <cmath>

using namespace burnish;
using namespace llvm;

using Update = U64 (*)(U64 Before, U64 Data, U64 Second);

static U64 addBfloatPairs(U64 A, U64 B, U64) {
  auto Sum = [](U16 X, U16 Y) -> U64 {
    return toBfloat(fromBfloat(X) + fromBfloat(Y));
  };
  return Sum(A, B) | Sum(A >> 16, B >> 16) << 16;
}

template <typename F> static U64 addFloats(U64 A, U64 B, U64 = 0) {
  constexpr FloatFormat Format = FloatFormat::of<F>();
  U64 Sum = toBits(F(fromBits<F>(A) + fromBits<F>(B)));
  return Format.isNaN(Sum) ? Format.nan() : Sum;
}

/// A NaN loses to a number, and -0 is less than +0.
template <typename F, bool Greater> static U64 pickFloat(U64 A, U64 B, U64) {
  F X = fromBits<F>(A), Y = fromBits<F>(B);
  if (std::isnan(X) || std::isnan(Y))
    return std::isnan(X) ? B : A;
  return (X == Y ? std::signbit(Y) : X > Y) == Greater ? A : B;
}

// clang-format off
template <typename U, typename F> static Update findUpdate(StringRef Verb) {
  using S = std::make_signed_t<U>;
  return StringSwitch<Update>(Verb)
      .Cases({"swap", "wrxchg", "storexchg"}, [](U64, U64 B, U64) { return B; })
      .Cases({"cmpswap", "cmpst", "cmpstore"}, [](U64 A, U64 B, U64 C) { return U(A) == U(C) ? B : A; })
      .Cases({"fcmpswap", "fcmpst", "fcmpstore"}, [](U64 A, U64 B, U64 C) { return fromBits<F>(A) == fromBits<F>(C) ? B : A; })
      .Case("add", [](U64 A, U64 B, U64) { return A + B; })
      .Case("sub", [](U64 A, U64 B, U64) { return A - B; })
      .Case("rsub", [](U64 A, U64 B, U64) { return B - A; })
      .Cases({"csub", "subclamp"}, [](U64 A, U64 B, U64) { return A < B ? 0 : A - B; })
      .Case("condsub", [](U64 A, U64 B, U64) { return A < B ? A : A - B; })
      .Case("and", [](U64 A, U64 B, U64) { return A & B; })
      .Case("or", [](U64 A, U64 B, U64) { return A | B; })
      .Case("xor", [](U64 A, U64 B, U64) { return A ^ B; })
      .Case("mskor", [](U64 A, U64 B, U64 C) { return (A & ~B) | C; })
      .Cases({"min", "umin"}, [](U64 A, U64 B, U64) { return std::min(A, B); })
      .Cases({"max", "umax"}, [](U64 A, U64 B, U64) { return std::max(A, B); })
      .Case("smin", [](U64 A, U64 B, U64) { return S(A) < S(B) ? A : B; })
      .Case("smax", [](U64 A, U64 B, U64) { return S(A) > S(B) ? A : B; })
      .Case("inc", [](U64 A, U64 B, U64) { return A >= B ? 0 : A + 1; })
      .Case("dec", [](U64 A, U64 B, U64) { return A == 0 || A > B ? B : A - 1; })
      .Case("fadd", addFloats<F>)
      .Case("fmin", pickFloat<F, false>)
      .Case("fmax", pickFloat<F, true>)
      .Case("pkaddf16", [](U64 A, U64 B, U64) { return addFloats<F16>(A, B) | addFloats<F16>(A >> 16, B >> 16) << 16; })
      .Case("pkaddbf16", addBfloatPairs)
      .Default(nullptr);
}
// clang-format on

/// Newer mnemonics say in their type what older ones say in a prefix.
static std::string verbOf(StringRef Name) {
  std::string Verb;
  for (StringRef Word : split(Name, '_'))
    if (is_contained({"f32", "f64", "flt"}, Word))
      Verb.insert(0, "f");
    else if (is_contained({"i32", "i64", "int"}, Word))
      Verb.insert(0, "s");
    else if (!is_contained({"rtn", "x2", "b32", "b64", "u32", "u64", "uint"},
                           Word))
      Verb += Word;
  return Verb;
}

Action burnish::bindAtomic(StringRef Name, const Operand &To,
                           const Operand &Data, const Operand &Expected,
                           Locator Where) {
  Update Apply = Data.Count == 2 ? findUpdate<U64, F64>(verbOf(Name))
                                 : findUpdate<U32, F32>(verbOf(Name));
  if (!Apply)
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

Action burnish::bindAtomicPair(StringRef Name, const Operand &To,
                               const Operand &Data, Locator Where) {
  if (!Name.contains("cmpswap"))
    return bindAtomic(Name, To, Data, {}, std::move(Where));
  Operand Result = To;
  Result.Count = Data.Count / 2;
  return bindAtomic(Name, Result, slice(Data, 0, 2), slice(Data, 1, 2),
                    std::move(Where));
}
