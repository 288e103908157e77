// Conversions to and from floating point.

#include "Machine/Elements.h"
#include "Machine/Floats.h"
#include <cmath>

using namespace burnish;

/// Rounds toward zero and saturates. A NaN gives zero.
template <typename N> static N toInteger(F64 A) {
  using Limits = std::numeric_limits<N>;
  return std::isnan(A) ? 0
                       : N(std::clamp<F64>(A, Limits::min(), Limits::max()));
}

static U32 halfTowardZero(F32 A) {
  F16 Nearest = F16(A);
  if (std::isnan(A))
    return FloatFormat::of<F16>().nan();
  return toBits(Nearest) - (std::abs(F32(Nearest)) > std::abs(A));
}

static U32 halfToNearest(F32 A) {
  return std::isnan(A) ? FloatFormat::of<F16>().nan() : toBits(F16(A));
}

template <typename N> static U32 normalized(F32 A) {
  return U16(toInteger<N>(std::nearbyint(std::clamp<F64>(A, -1, 1) *
                                         std::numeric_limits<N>::max())));
}

static U32 insertByte(F32 A, U32 Index, U32 Into) {
  unsigned At = Index % 4 * 8;
  return (Into & ~(0xffU << At)) | U32(toInteger<uint8_t>(std::nearbyint(A)))
                                       << At;
}

template <bool IsBf8, bool HasUnsignedZero> struct ByteFloat {
  static F32 widen(U16 A) {
    F32 Value =
        F32(ElementType{8, &byteFormat(IsBf8, HasUnsignedZero)}.toReal(A));
    return std::isnan(Value) ? NAN : Value;
  }
  static U16 narrow(F32 A) {
    return ElementType{8, &byteFormat(IsBf8, HasUnsignedZero)}.fromReal(A);
  }
};

template <bool LeftIsBf8, bool RightIsBf8>
static F32 dotOfBytes(U32 A, U32 B, F32 Sum) {
  for (unsigned At = 0; At < 32; At += 8)
    Sum += ByteFloat<LeftIsBf8, false>::widen(A >> At) *
           ByteFloat<RightIsBf8, false>::widen(B >> At);
  return Sum;
}

// clang-format off
/// The formats of gfx942 have "_fnuz" after the mnemonic.
template <bool HasUnsignedZero> static void addByteFloats(OperationTable &T, const char *S) {
  using Fp8 = ByteFloat<false, HasUnsignedZero>;
  using Bf8 = ByteFloat<true, HasUnsignedZero>;
  T.add("v_cvt_f32_fp8", S, Fp8::widen);
  T.add("v_cvt_f32_bf8", S, Bf8::widen);
  T.add("v_cvt_pk_f32_fp8", S, [](U16 A) { return toBits(Fp8::widen(A)) | toBits(Fp8::widen(A >> 8)) << 32; });
  T.add("v_cvt_pk_f32_bf8", S, [](U16 A) { return toBits(Bf8::widen(A)) | toBits(Bf8::widen(A >> 8)) << 32; });
  T.add("v_cvt_pk_fp8_f32", S, [](F32 A, F32 B) { return U16(Fp8::narrow(A) | Fp8::narrow(B) << 8); });
  T.add("v_cvt_pk_bf8_f32", S, [](F32 A, F32 B) { return U16(Bf8::narrow(A) | Bf8::narrow(B) << 8); });
}

void burnish::addConversions(OperationTable &T) {
  addByteFloats<false>(T, "");
  addByteFloats<true>(T, "_fnuz");
  T.add("v_dot4_f32_fp8_fp8", dotOfBytes<false, false>);
  T.add("v_dot4_f32_fp8_bf8", dotOfBytes<false, true>);
  T.add("v_dot4_f32_bf8_fp8", dotOfBytes<true, false>);
  T.add("v_dot4_f32_bf8_bf8", dotOfBytes<true, true>);
  T.add("v_cvt_f16_f32 s_cvt_f16_f32", [](F32 A) { return F16(A); });
  T.add("v_cvt_f32_f16 s_cvt_f32_f16", [](F16 A) { return F32(A); });
  T.add("s_cvt_hi_f32_f16", [](U32 A) { return F32(fromBits<F16>(A >> 16)); });
  T.add("v_cvt_f32_f64", [](F64 A) { return F32(A); });
  T.add("v_cvt_f64_f32", [](F32 A) { return F64(A); });
  T.add("v_cvt_f16_u16", [](U16 A) { return F16(A); });
  T.add("v_cvt_f16_i16", [](I16 A) { return F16(A); });
  T.add("v_cvt_f32_u32 s_cvt_f32_u32", [](U32 A) { return F32(A); });
  T.add("v_cvt_f32_i32 s_cvt_f32_i32", [](I32 A) { return F32(A); });
  T.add("v_cvt_f64_u32", [](U32 A) { return F64(A); });
  T.add("v_cvt_f64_i32", [](I32 A) { return F64(A); });
  T.add("v_cvt_u16_f16", [](F16 A) { return toInteger<U16>(A); });
  T.add("v_cvt_i16_f16", [](F16 A) { return toInteger<I16>(A); });
  T.add("v_cvt_u32_f32 s_cvt_u32_f32", [](F32 A) { return toInteger<U32>(A); });
  T.add("v_cvt_i32_f32 s_cvt_i32_f32", [](F32 A) { return toInteger<I32>(A); });
  T.add("v_cvt_u32_f64", toInteger<U32>);
  T.add("v_cvt_i32_f64", toInteger<I32>);
  T.add("v_cvt_flr_i32_f32 v_cvt_floor_i32_f32", [](F32 A) { return toInteger<I32>(std::floor(A)); });
  T.add("v_cvt_rpi_i32_f32 v_cvt_nearest_i32_f32", [](F32 A) { return toInteger<I32>(std::floor(A + 0.5F)); });
  T.add("v_cvt_f32_ubyte0", [](U32 A) { return F32(A & 0xff); });
  T.add("v_cvt_f32_ubyte1", [](U32 A) { return F32(A >> 8 & 0xff); });
  T.add("v_cvt_f32_ubyte2", [](U32 A) { return F32(A >> 16 & 0xff); });
  T.add("v_cvt_f32_ubyte3", [](U32 A) { return F32(A >> 24); });
  T.add("v_cvt_off_f32_i4", [](U32 A) { return F32(I32(A << 28) >> 28) / 16; });
  T.add("v_cvt_pk_u8_f32", insertByte);
  T.add("v_pack_b32_f16", [](F16 A, F16 B) { return U32(toBits(A) | toBits(B) << 16); });
  T.add("v_cvt_pkrtz_f16_f32 v_cvt_pk_rtz_f16_f32 s_cvt_pk_rtz_f16_f32", [](F32 A, F32 B) { return halfTowardZero(A) | halfTowardZero(B) << 16; });
  T.add("v_cvt_pknorm_u16_f32 v_cvt_pk_norm_u16_f32", [](F32 A, F32 B) { return normalized<U16>(A) | normalized<U16>(B) << 16; });
  T.add("v_cvt_pknorm_i16_f32 v_cvt_pk_norm_i16_f32", [](F32 A, F32 B) { return normalized<I16>(A) | normalized<I16>(B) << 16; });
  T.add("v_cvt_pknorm_u16_f16 v_cvt_pk_norm_u16_f16", [](F16 A, F16 B) { return normalized<U16>(A) | normalized<U16>(B) << 16; });
  T.add("v_cvt_pknorm_i16_f16 v_cvt_pk_norm_i16_f16", [](F16 A, F16 B) { return normalized<I16>(A) | normalized<I16>(B) << 16; });
  T.add("v_cvt_pk_f16_f32", [](F32 A, F32 B) { return halfToNearest(A) | halfToNearest(B) << 16; });
  T.add("v_cvt_pk_bf16_f32", [](F32 A, F32 B) { return toBfloat(A) | U32(toBfloat(B)) << 16; });
  T.add("v_cvt_f32_bf16", fromBfloat);
}
// clang-format on
