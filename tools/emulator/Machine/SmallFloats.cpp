#include "Machine/SmallFloats.h"
#include "Machine/AluOperands.h"
#include "Machine/Floats.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Regex.h"
#include <cmath>

using namespace burnish;
using namespace llvm;

std::optional<SmallConversion> SmallConversion::find(StringRef Name,
                                                     bool HasUnsignedZero) {
  static const Regex Pattern(
      "^(v_|llvm.amdgcn.)cvt.(scalef32.)?(sr.)?(pk.|pk32.|2xpk16.)?"
      "(b?f16|f32|fp[468]|bf[68]).(b?f16|f32|fp[468]|bf[68])$");
  SmallVector<StringRef, 7> Parts;
  if (!Pattern.match(Name, &Parts))
    return std::nullopt;
  SmallConversion C;
  C.IsScaled = !Parts[2].empty();
  C.IsStochastic = !Parts[3].empty();
  C.To = ElementType::parse(Parts[5], HasUnsignedZero);
  C.From = ElementType::parse(Parts[6], HasUnsignedZero);
  StringRef Packing = Parts[4].substr(0, Parts[4].size() - 1);
  C.Count = Packing.empty() ? 1 : Packing == "pk" ? 2 : 32;
  if (Packing == "2xpk16" ||
      (Packing == "pk" && C.From.Bits == 32 && !C.IsStochastic))
    C.NumSources = 2;
  if (!C.IsStochastic && std::min(C.From.Bits, C.To.Bits) > 8)
    return std::nullopt;
  return C;
}

/// Adds a share of the last place of \p To to \p X, and cuts off what is below.
static F64 roundStochastically(F64 X, const ElementType &To, U32 Seed) {
  if (!std::isfinite(X) || X == 0)
    return X;
  int Exponent =
      std::max<int>(std::ilogb(X), APFloat::semanticsMinExponent(*To.Format));
  F64 Unit = std::ldexp(1.0, Exponent + 1 -
                                 int(APFloat::semanticsPrecision(*To.Format)));
  return std::copysign(
      std::floor(std::abs(X) / Unit + std::ldexp(Seed, -32)) * Unit, X);
}

U64 SmallConversion::convert(U64 X, unsigned Index, U32 Scale, U32 Seed) const {
  F64 Value = From.toReal(X);
  if (IsScaled) {
    F64 Power = powerOfScale(Scale >> FloatFormat::of<F32>().fractionBits());
    Value = From.Bits < To.Bits ? Value * Power : Value / Power;
  }
  if (!IsStochastic)
    return To.fromReal(Value);
  static const Operation &NextSeed = *OperationTable::find("v_prng_b32");
  U64 State = Seed;
  while (Index--)
    State = NextSeed(&State, false).Bits;
  return To.fromReal(roundStochastically(Value, To, State));
}

/// The conversions that neither scale nor take a seed are in the table.
Action burnish::bindSmallConversion(Decoded &I) {
  std::optional<SmallConversion> Found =
      SmallConversion::find(I.Name, hasUnsignedZeroBytes(I.On.Name));
  if (!Found || (!Found->IsScaled && !Found->IsStochastic))
    return nullptr;
  SmallConversion C = *Found;
  unsigned OpSel = I.takeBits("op_sel");
  unsigned Read = C.Count * C.From.Bits, Written = C.Count * C.To.Bits;
  unsigned FromBit = 0, ToBit = 0;
  if (C.readsPart())
    FromBit = Read * (OpSel % (32 / Read));
  if (Written == 8)
    ToBit = 8 * (OpSel >> 2) + 8 * I.takeNumber("byte_sel");
  else if (Written == 16)
    ToBit = OpSel >> 2 ? 16 : 0;

  Source Seed{{}, Codec<U32>::Type, {}}, Scale = Seed;
  if (C.IsStochastic)
    Seed.From = I.operand(1 + C.NumSources);
  if (C.IsScaled)
    Scale.From = I.Operands.back();
  return [=, O = I.Operands](Wave &W) {
    W.forEachLane([&](unsigned Lane) {
      SmallVector<U64, 32> Results;
      for (unsigned Index = 0; Index < C.Count; ++Index) {
        const Operand &From = O[1 + Index % C.NumSources];
        unsigned At = FromBit + Index / C.NumSources * C.From.Bits;
        U64 Sign = U64(1) << (C.From.Bits - 1),
            X = Read <= 32 && C.NumSources == 1 &&
                        (From.Kind != Operand::Float || C.From.Bits <= 8)
                    ? W.read(From, Lane) >> At
                    : readElement(W, From, Lane, C.From, At);
        X = (From.Abs ? X & ~Sign : X) ^ (From.Neg ? Sign : 0);
        Results.push_back(
            C.convert(X, Index, Scale.read(W, Lane), Seed.read(W, Lane)));
      }
      for (auto [Index, Bits] : enumerate(Results))
        writeElement(W, O[0], Lane, C.To.Bits, ToBit + Index * C.To.Bits, Bits);
    });
  };
}
