// The bit patterns of half, float and double, by their width.

#ifndef BURNISH_EMULATOR_MACHINE_FLOATS_H
#define BURNISH_EMULATOR_MACHINE_FLOATS_H

#include "Machine/Operation.h"

namespace burnish {

struct FloatFormat {
  unsigned Bits;

  template <typename T> static constexpr FloatFormat of() {
    return {8 * sizeof(T)};
  }

  constexpr unsigned fractionBits() const {
    return Bits == 16 ? 10 : Bits == 32 ? 23 : 52;
  }
  constexpr U64 sign() const { return U64(1) << (Bits - 1); }
  constexpr U64 smallestNormal() const { return U64(1) << fractionBits(); }
  constexpr U64 infinity() const { return sign() - smallestNormal(); }
  constexpr U64 quietBit() const { return smallestNormal() / 2; }
  /// The one NaN that arithmetic gives here, so that payloads never differ.
  constexpr U64 nan() const { return infinity() | quietBit(); }

  U64 magnitude(U64 X) const { return X & (sign() - 1); }
  int biasedExponent(U64 X) const {
    return int(magnitude(X) >> fractionBits());
  }
  bool isNaN(U64 X) const { return magnitude(X) > infinity(); }
  bool isSignalling(U64 X) const { return isNaN(X) && !(X & quietBit()); }
  U64 flush(U64 X) const {
    return magnitude(X) < smallestNormal() ? X & sign() : X;
  }

  F64 toReal(U64 X) const {
    return Bits == 16   ? F64(fromBits<F16>(X))
           : Bits == 32 ? fromBits<F32>(X)
                        : fromBits<F64>(X);
  }
  U64 fromReal(F64 X) const {
    return Bits == 16   ? toBits(F16(X))
           : Bits == 32 ? toBits(F32(X))
                        : toBits(X);
  }
};

template <typename T> T flushed(T X) {
  return fromBits<T>(FloatFormat::of<T>().flush(toBits(X)));
}

inline F32 fromBfloat(U16 X) { return fromBits<F32>(U32(X) << 16); }
/// Rounds to nearest even.
inline U16 toBfloat(F32 X) {
  constexpr FloatFormat Single = FloatFormat::of<F32>();
  U64 Bits = toBits(X);
  return (Single.isNaN(Bits) ? Single.nan()
                             : Bits + 0x7fff + (Bits >> 16 & 1)) >>
         16;
}

/// A multiply-add that rounds twice and knows no denormals.
template <typename T> T unfusedMad(T A, T B, T C) {
  return flushed(T(flushed(T(flushed(A) * flushed(B))) + flushed(C)));
}

} // namespace burnish

#endif
