// VOP3P: an ordinary operation on each half, mixed-precision multiply-adds, and
// dot products of pairs.

#include "Machine/AluOperands.h"
#include "Machine/Floats.h"
#include <cmath>

using namespace burnish;
using namespace llvm;

Action burnish::bindPacked(Decoded &I) {
  bool IsMove = I.Name == "v_pk_mov_b32";
  const Operation *Op =
      OperationTable::find("v_" + I.Name.substr(strlen("v_pk_")));
  if (!Op)
    return nullptr;
  unsigned Bits = Op->Result.Bits;
  unsigned Selects[] = {I.takeBits("op_sel"), I.takeBits("op_sel_hi", 7)};
  unsigned Negates[] = {0, 0};
  if (Op->Result.IsFloat) {
    Negates[0] = I.takeBits("neg_lo");
    Negates[1] = I.takeBits("neg_hi");
  }

  std::array<SmallVector<Source, 3>, 2> Halves;
  for (unsigned Half : {0, 1}) {
    for (auto [Index, Type] : enumerate(Op->Sources)) {
      // A packed move takes each half from a source of its own.
      unsigned From = IsMove ? Half : Index;
      Source &S = Halves[Half].emplace_back();
      S.From = I.operand(Type.IsOld ? 0 : From + 1);
      S.From.Value = U32(S.From.Value);
      S.From.Neg = Negates[Half] >> From & 1;
      S.Type = Type;
      S.Part = {(Selects[IsMove ? 0 : Half] >> From & 1) * Bits, Bits};
      S.QuietOutsideIeee = StringRef(I.Name).contains("min") ||
                           StringRef(I.Name).contains("max");
    }
  }
  Destination Result;
  Result.To = I.operand(0);
  Result.Type = Op->Result;
  Result.Clamp =
      (Op->Result.IsFloat || Op->Result.Saturates) && I.takeFlag("clamp");

  return [=](Wave &W) {
    W.forEachLane([&](unsigned Lane) {
      U64 Both = 0, Values[Operation::MaxSources];
      for (unsigned Half : {0, 1}) {
        for (auto [Index, S] : enumerate(Halves[Half]))
          Values[Index] = S.read(W, Lane);
        Both |= Result.finish(W, (*Op)(Values, Result.Clamp).Bits)
                << Half * Bits;
      }
      Result.write(W, Lane, Both);
    });
  };
}

Action burnish::bindMixedPrecision(Decoded &I) {
  StringRef Name = I.Name;
  bool IsFused = Name.consume_front("v_fma_mix");
  if ((!IsFused && !Name.consume_front("v_mad_mix")) ||
      !is_contained({"_f32", "lo_f16", "hi_f16"}, Name))
    return nullptr;
  unsigned IsHigh = I.takeBits("op_sel"), IsHalf = I.takeBits("op_sel_hi");
  std::array<Source, 3> Sources;
  for (auto [Index, S] : enumerate(Sources)) {
    S.From = I.operand(Index + 1);
    S.Type = IsHalf >> Index & 1 ? Codec<F16>::Type : Codec<F32>::Type;
    if (S.Type.Bits == 16)
      S.Part = {(IsHigh >> Index & 1) * 16, 16};
  }
  Destination Result;
  Result.To = I.operand(0);
  Result.Type = Name == "_f32" ? Codec<F32>::Type : Codec<F16>::Type;
  Result.Part = {Name == "hi_f16" ? 16U : 0U, Result.Type.Bits};
  Result.Rest = Destination::Preserve;
  Result.Clamp = I.takeFlag("clamp");

  return [=](Wave &W) {
    W.forEachLane([&](unsigned Lane) {
      F32 X[3];
      for (auto [Index, S] : enumerate(Sources))
        X[Index] = F32(FloatFormat{S.Type.Bits}.toReal(S.read(W, Lane)));
      F32 Sum =
          IsFused ? std::fma(X[0], X[1], X[2]) : unfusedMad(X[0], X[1], X[2]);
      FloatFormat Format{Result.Type.Bits};
      U64 Bits = Result.finish(W, Format.fromReal(Sum));
      // See docs/hardware/mixed-precision.md.
      Result.write(W, Lane, IsFused ? Bits : Format.flush(Bits));
    });
  };
}

Action burnish::bindShortDot(Decoded &I) {
  const Operation *Op = OperationTable::find(I.Name);
  unsigned Low = I.takeBits("op_sel"), High = I.takeBits("op_sel_hi", 7);
  if (!Op || Low & 4 || !(High & 4))
    return nullptr;
  return [=, O = I.Operands, Clamp = I.takeFlag("clamp")](Wave &W) {
    W.forEachLane([&](unsigned Lane) {
      U64 Values[] = {0, 0, W.read(O[3], Lane)};
      for (unsigned Index : {0, 1}) {
        U32 Pair = W.read(O[Index + 1], Lane);
        Values[Index] = U16(Pair >> 16 * (Low >> Index & 1)) |
                        Pair >> 16 * (High >> Index & 1) << 16;
      }
      W.write(O[0], Lane, (*Op)(Values, Clamp).Bits);
    });
  };
}

Action burnish::bindFloatDot(Decoded &I) {
  StringRef Name = I.Name;
  bool IsBfloat = Name.ends_with("bf16"), IsWide = Name.contains("_f32_");
  bool Accumulates = I.Operands.size() == 3;
  unsigned Selects[] = {I.takeBits("op_sel"), I.takeBits("op_sel_hi", 7)};
  unsigned Negates[] = {I.takeBits("neg_lo"), I.takeBits("neg_hi")};
  auto Narrow = [&](const Operand &O, bool High) {
    return Source{IsBfloat ? asBfloat(O) : O,
                  IsBfloat ? Codec<U16>::Type : Codec<F16>::Type,
                  {High ? 16U : 0U, 16}};
  };
  SmallVector<Source, 5> Sources;
  for (unsigned Half : {0, 1})
    for (unsigned Index : {0, 1}) {
      Sources.push_back(
          Narrow(I.operand(Index + 1), Selects[Half] >> Index & 1));
      Sources.back().From.Neg ^= Negates[Half] >> Index & 1;
    }
  const Operand &Addend = I.operand(Accumulates ? 0 : 3);
  Sources.push_back(IsWide ? Source{Addend, Codec<F32>::Type, {}}
                           : Narrow(Addend, Addend.High || Selects[0] & 4));
  Sources.back().From.Neg ^= Negates[0] >> 2 & 1;

  Destination Result;
  Result.To = I.operand(0);
  Result.Type = Sources.back().Type;
  Result.Part = {!IsWide && (Result.To.High || Selects[0] & 8) ? 16U : 0U,
                 Result.Type.Bits};
  Result.Rest = Destination::Preserve;
  Result.Clamp = IsWide && I.takeFlag("clamp");

  return [=](Wave &W) {
    W.forEachLane([&](unsigned Lane) {
      F64 X[5];
      for (auto [Index, S] : enumerate(Sources))
        X[Index] = S.Type.IsFloat
                       ? FloatFormat{S.Type.Bits}.toReal(S.read(W, Lane))
                       : fromBfloat(S.read(W, Lane));
      F64 Sum = X[0] * X[1] + X[2] * X[3] + X[4];
      Result.write(
          W, Lane,
          Result.Type.IsFloat
              ? Result.finish(W, FloatFormat{Result.Type.Bits}.fromReal(Sum))
              : toBfloat(F32(Sum)));
    });
  };
}
