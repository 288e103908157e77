#include "Machine/AluOperands.h"
#include "Machine/Floats.h"
#include "Support.h"
#include "llvm/Support/MathExtras.h"
#include <cmath>

using namespace burnish;
using namespace llvm;

static Operand indexed(const Wave &W, Operand O) {
  if (O.Kind == Operand::Vector)
    O.Register = (O.Register + (W.S[M0] & 0xff)) % FirstAccumulator;
  return O;
}

Operand burnish::asBfloat(Operand O) {
  if (O.Kind == Operand::Float) {
    O.Kind = Operand::Literal;
    O.Value = I64(toBits(F32(O.Real)) >> 16);
  }
  return O;
}

U64 Source::readWhole(const Wave &W, unsigned Lane) const {
  if (From.Kind == Operand::Float) {
    // A 16-bit integer operand sees the pattern of a 32-bit float.
    return FloatFormat{Type.IsFloat ? Type.Bits : std::max(Type.Bits, 32U)}
        .fromReal(From.Real);
  }
  if (From.Kind == Operand::Literal && Type.Bits == 64) {
    // Only 32 bits are encoded, whatever the disassembler makes of them.
    if (Type.IsFloat)
      return isUInt<32>(From.Value) ? U64(From.Value) << 32 : From.Value;
    return Type.IsSigned ? SignExtend64<32>(From.Value) : I64(U32(From.Value));
  }
  return W.IndexedOperands & IndexBit ? W.read(indexed(W, From), Lane)
                                      : W.read(From, Lane);
}

U64 Source::read(const Wave &W, unsigned Lane) const {
  U64 X = readWhole(W, Lane);
  if (Type.Bits == 1)
    return X >> Lane & 1;
  X = X >> Part.Offset & maskTrailingOnes<U64>(Part.Bits);
  if (From.Sext)
    X = SignExtend64(X, Part.Bits);
  X &= maskTrailingOnes<U64>(Type.Bits);

  FloatFormat Format{Type.Bits};
  if (From.Abs)
    X &= ~Format.sign();
  if (From.Neg)
    X ^= Format.sign();
  if (!Type.IsFloat)
    return X;
  if (QuietOutsideIeee && !(W.Mode & Wave::Ieee) && Format.isNaN(X))
    return Format.nan();
  U32 Keep =
      Type.Bits == 32 ? Wave::KeepInputDenormals32 : Wave::KeepInputDenormals;
  return KeepsDenormals || W.Mode & Keep ? X : Format.flush(X);
}

U64 Destination::finish(const Wave &W, U64 Bits) const {
  if (!Type.IsFloat)
    return Bits;
  if (W.Mode & Wave::Rounding && !FollowsRounding)
    throw Unsupported("a rounding mode other than to nearest");
  FloatFormat Format{Type.Bits};
  bool KeepsDenormals = W.Mode & (Type.Bits == 32 ? Wave::KeepOutputDenormals32
                                                  : Wave::KeepOutputDenormals);
  if (Scale != 1) {
    if (KeepsDenormals || W.Mode & Wave::Ieee)
      throw Unsupported(
          "an output modifier in a mode where hardware may ignore it");
    Bits = Format.fromReal(Format.toReal(Bits) * Scale + 0.0);
  }
  if (Format.isNaN(Bits))
    return Clamp && W.Mode & Wave::ClampNaNToZero ? 0 : Format.nan();
  if (Clamp)
    Bits = Bits & Format.sign() ? 0 : std::min(Bits, Format.fromReal(1));
  return KeepsDenormals ? Bits : Format.flush(Bits);
}

void Destination::write(Wave &W, unsigned Lane, U64 Bits) const {
  U64 Mask = maskTrailingOnes<U64>(Part.Bits);
  Bits = (Rest == SignExtend ? SignExtend64(Bits, Part.Bits) : Bits & Mask)
         << Part.Offset;
  if (Rest == Preserve)
    Bits |= W.read(To, Lane) & ~(Mask << Part.Offset);
  if (W.IndexedOperands & 8)
    W.write(indexed(W, To), Lane, Bits);
  else
    W.write(To, Lane, Bits);
}
