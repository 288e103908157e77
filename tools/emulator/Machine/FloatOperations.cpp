// Floating-point arithmetic and comparisons. Modifiers and the denormal mode
// are applied around these. Approximations such as v_rcp are correctly rounded.

#include "Machine/Floats.h"
#include "llvm/ADT/APInt.h"
#include "llvm/Support/MathExtras.h"
#include <cmath>

using namespace burnish;

template <typename T> constexpr FloatFormat Format = FloatFormat::of<T>();
template <typename T> static bool isNaN(T A) {
  return Format<T>.isNaN(toBits(A));
}
template <typename T> static int exponent(T A) {
  return Format<T>.biasedExponent(toBits(A));
}
template <typename T> static bool isNegative(T A) {
  return toBits(A) & Format<T>.sign();
}

template <typename T> static T fused(T A, T B, T C) {
  using Host = std::conditional_t<sizeof(T) == 4, F32, F64>;
  return T(std::fma(Host(A), Host(B), Host(C)));
}

/// The NaN-propagating minimum or maximum, with -0 below +0.
template <bool Greater, typename T> static T extreme(T A, T B) {
  if (isNaN(A) || isNaN(B))
    return T(NAN);
  return (A == B ? isNegative(B) : A > B) == Greater ? A : B;
}

/// The same, but a quiet NaN counts as missing.
template <bool Greater, typename T> static T extremeNumber(T A, T B) {
  if (Format<T>.isSignalling(toBits(A)) || Format<T>.isSignalling(toBits(B)))
    return T(NAN);
  return isNaN(A) ? B : isNaN(B) ? A : extreme<Greater>(A, B);
}
template <typename T> static T least(T A, T B) {
  return extremeNumber<false>(A, B);
}
template <typename T> static T most(T A, T B) {
  return extremeNumber<true>(A, B);
}

template <typename T> static T median(T A, T B, T C) {
  if (isNaN(A) || isNaN(B) || isNaN(C))
    return least(least(A, B), C);
  return most(least(A, B), least(most(A, B), C));
}

template <typename T> static bool isInClass(T A, U32 Classes) {
  constexpr FloatFormat F = Format<T>;
  U64 Size = F.magnitude(toBits(A));
  if (isNaN(A))
    return Classes >> !F.isSignalling(Size) & 1;
  unsigned Rank =
      (Size > 0) + (Size >= F.smallestNormal()) + (Size == F.infinity());
  return Classes >> (isNegative(A) ? 5 - Rank : 6 + Rank) & 1;
}

template <typename T> static T fraction(T A) {
  T BelowOne = fromBits<T>(toBits(T(1)) - 1);
  return extreme<false>(T(F64(A) - std::floor(F64(A))), BelowOne);
}

static std::pair<F64, int> splitExponent(F64 A) {
  int Exponent = 0;
  F64 Mantissa = std::isfinite(A) ? std::frexp(A, &Exponent) : A;
  return {Mantissa, Exponent};
}

/// The 32-bit transcendental unit knows no denormals, whatever the mode.
template <typename T, typename Function>
static T approximate(T A, Function Exactly) {
  return sizeof(T) == 4 ? flushed(T(Exactly(F64(flushed(A)))))
                        : T(Exactly(F64(A)));
}
static F64 radians(F64 Turns) {
  return 2 * llvm::numbers::pi * std::remainder(Turns, 1);
}

template <typename T> constexpr int DivisionScale = sizeof(T) == 4 ? 64 : 128;

/// Scales one side of a division away from the ends of the exponent range. The
/// flag says that only one side was scaled, which v_div_fmas has to undo.
template <typename T>
static Flagged<T> scaleForDivision(T A, T Below, T Above) {
  constexpr int Scale = DivisionScale<T>;
  constexpr T Smallest = std::numeric_limits<T>::min();
  if (Below == 0 || Above == 0)
    return {NAN, false};
  if (exponent(Above) - exponent(Below) >= (sizeof(T) == 4 ? 96 : 768))
    return {A == Below ? std::ldexp(A, Scale) : A, true};
  if (exponent(Below) == 0)
    return {std::ldexp(A, Scale), false};
  bool TinyQuotient = std::abs(Above / Below) < Smallest;
  if (std::abs(1 / Below) < Smallest)
    return {!TinyQuotient || A == Below ? std::ldexp(A, -Scale) : A,
            TinyQuotient};
  if (TinyQuotient)
    return {A == Above ? std::ldexp(A, Scale) : A, true};
  return {exponent(Above) <= std::numeric_limits<T>::digits
              ? std::ldexp(A, Scale)
              : A,
          false};
}

template <typename T> static T fusedAndUnscaled(T A, T B, T C, bool Scaled) {
  if (!Scaled)
    return fused(A, B, C);
  int Scale = std::abs(C) < 2 ? -DivisionScale<T> : DivisionScale<T>;
  // Scaling a normal result is exact, and a wider type would round twice.
  if (T Result = std::ldexp(fused(A, B, C), Scale); std::isnormal(Result))
    return Result;
  using Long = long double;
  return T(std::ldexp(std::fma(Long(A), Long(B), Long(C)), Scale));
}

template <typename T> static T fixUpDivision(T Quotient, T Below, T Above) {
  T Exactly = Above / Below;
  if (Exactly == 0 || !std::isfinite(F64(Exactly)))
    return Exactly;
  return T(std::copysign(F64(Quotient), F64(Exactly)));
}

/// 2/pi times 2^Bits, from Machin's formula.
static llvm::APInt twoOverPi(unsigned Bits) {
  unsigned Guarded = Bits + 64;
  llvm::APInt One = llvm::APInt::getOneBitSet(2 * Guarded, Guarded);
  auto ArcCotangent = [&](U64 X) {
    llvm::APInt Sum(One.getBitWidth(), 0), Power = One.udiv(X);
    for (U64 N = 1; !Power.isZero(); N += 2, Power = Power.udiv(X * X))
      Sum += N % 4 == 1 ? Power.udiv(N) : -Power.udiv(N);
    return Sum;
  };
  return One.shl(Bits).udiv(ArcCotangent(5) * 8 - ArcCotangent(239) * 2);
}

static F64 segmentOfTwoOverPi(F64 A, U32 Segment) {
  constexpr int Known = 1201;
  static const llvm::APInt Digits = twoOverPi(Known);
  int Skip = int(Segment % 32) * 53 + std::max(exponent(A) - 1077, 0);
  U64 Part =
      Digits.shl(std::min(Skip, Known)).extractBitsAsZExtValue(53, Known - 53);
  return std::ldexp(F64(Part), -53 - Skip + (exponent(A) >= 1968 ? 128 : 0));
}

struct CubeFace {
  F32 Id, S, T, Major;
};
static CubeFace cubeFace(F32 X, F32 Y, F32 Z) {
  if (std::abs(Z) >= std::abs(X) && std::abs(Z) >= std::abs(Y))
    return Z < 0 ? CubeFace{5, -X, -Y, Z} : CubeFace{4, X, -Y, Z};
  if (std::abs(Y) >= std::abs(X))
    return Y < 0 ? CubeFace{3, X, -Z, Y} : CubeFace{2, X, Z, Y};
  return X < 0 ? CubeFace{1, Z, -Y, X} : CubeFace{0, -Z, -Y, X};
}

// clang-format off
template <typename F> static void addComparisons(OperationTable &T, const char *S) {
  T.add("v_cmp_f_", S, [](F, F) { return false; });
  T.add("v_cmp_t_ v_cmp_tru_", S, [](F, F) { return true; });
  T.add("v_cmp_o_ s_cmp_o_", S, [](F A, F B) { return !isNaN(A) && !isNaN(B); });
  T.add("v_cmp_u_ s_cmp_u_", S, [](F A, F B) { return isNaN(A) || isNaN(B); });
  T.add("v_cmp_eq_ s_cmp_eq_", S, [](F A, F B) { return A == B; });
  T.add("v_cmp_lt_ s_cmp_lt_", S, [](F A, F B) { return A < B; });
  T.add("v_cmp_le_ s_cmp_le_", S, [](F A, F B) { return A <= B; });
  T.add("v_cmp_gt_ s_cmp_gt_", S, [](F A, F B) { return A > B; });
  T.add("v_cmp_ge_ s_cmp_ge_", S, [](F A, F B) { return A >= B; });
  T.add("v_cmp_lg_ s_cmp_lg_", S, [](F A, F B) { return A < B || A > B; });
  T.add("v_cmp_neq_ s_cmp_neq_", S, [](F A, F B) { return A != B; });
  T.add("v_cmp_nlt_ s_cmp_nlt_", S, [](F A, F B) { return !(A < B); });
  T.add("v_cmp_nle_ s_cmp_nle_", S, [](F A, F B) { return !(A <= B); });
  T.add("v_cmp_ngt_ s_cmp_ngt_", S, [](F A, F B) { return !(A > B); });
  T.add("v_cmp_nge_ s_cmp_nge_", S, [](F A, F B) { return !(A >= B); });
  T.add("v_cmp_nlg_ s_cmp_nlg_", S, [](F A, F B) { return !(A < B) && !(A > B); });
  T.add("v_cmp_class_", S, [](F A, U16 B) { return isInClass(A, B); });
}

template <typename F> static void addArithmetic(OperationTable &T, const char *S) {
  addComparisons<F>(T, S);
  T.add("v_add_ s_add_", S, [](F A, F B) { return F(A + B); });
  T.add("v_sub_ s_sub_", S, [](F A, F B) { return F(A - B); });
  T.add("v_subrev_", S, [](F A, F B) { return F(B - A); });
  T.add("v_mul_ s_mul_", S, [](F A, F B) { return F(A * B); });
  T.add("v_fma_ v_fma_legacy_ v_fmaak_ v_fmamk_ s_fmaak_ s_fmamk_", S, fused<F>);
  T.add("v_fmac_ s_fmac_", S, [](F A, F B, Old<F> D) { return fused(A, B, D.Value); });
  T.add("v_mad_ v_mad_legacy_ v_madak_ v_madmk_", S, unfusedMad<F>);
  T.add("v_mac_", S, [](F A, F B, Old<F> D) { return unfusedMad(A, B, D.Value); });
  T.add("v_min_ s_min_", S, least<F>);
  T.add("v_max_ s_max_", S, most<F>);
  T.add("v_min3_", S, [](F A, F B, F C) { return least(least(A, B), C); });
  T.add("v_max3_", S, [](F A, F B, F C) { return most(most(A, B), C); });
  T.add("v_minmax_", S, [](F A, F B, F C) { return most(least(A, B), C); });
  T.add("v_maxmin_", S, [](F A, F B, F C) { return least(most(A, B), C); });
  T.add("v_med3_", S, median<F>);
  T.add("v_minimum_ s_minimum_", S, extreme<false, F>);
  T.add("v_maximum_ s_maximum_", S, extreme<true, F>);
  T.add("v_minimum3_", S, [](F A, F B, F C) { return extreme<false>(extreme<false>(A, B), C); });
  T.add("v_maximum3_", S, [](F A, F B, F C) { return extreme<true>(extreme<true>(A, B), C); });
  T.add("v_minimummaximum_", S, [](F A, F B, F C) { return extreme<true>(extreme<false>(A, B), C); });
  T.add("v_maximumminimum_", S, [](F A, F B, F C) { return extreme<false>(extreme<true>(A, B), C); });
  T.add("v_floor_ s_floor_", S, [](F A) { return F(std::floor(F64(A))); });
  T.add("v_ceil_ s_ceil_", S, [](F A) { return F(std::ceil(F64(A))); });
  T.add("v_trunc_ s_trunc_", S, [](F A) { return F(std::trunc(F64(A))); });
  T.add("v_rndne_ s_rndne_", S, [](F A) { return F(std::nearbyint(F64(A))); });
  T.add("v_fract_", S, fraction<F>);
  using Exponent = std::conditional_t<sizeof(F) == 2, I16, I32>;
  T.add("v_ldexp_", S, [](F A, Exponent B) { return F(std::ldexp(F64(A), B)); });
  T.add("v_frexp_mant_", S, [](F A) { return F(splitExponent(A).first); });
  T.add("v_frexp_exp_i16_ v_frexp_exp_i32_", S, [](F A) { return Exponent(splitExponent(A).second); });
  T.add("v_rcp_ v_rcp_iflag_ v_s_rcp_", S, [](F A) { return approximate(A, [](F64 X) { return 1 / X; }); });
  T.add("v_rsq_ v_s_rsq_", S, [](F A) { return approximate(A, [](F64 X) { return 1 / std::sqrt(X); }); });
  T.add("v_sqrt_ v_s_sqrt_", S, [](F A) { return approximate(A, [](F64 X) { return std::sqrt(X); }); });
  T.add("v_exp_ v_s_exp_", S, [](F A) { return approximate(A, [](F64 X) { return std::exp2(X); }); });
  T.add("v_log_ v_s_log_", S, [](F A) { return approximate(A, [](F64 X) { return std::log2(X); }); });
  T.add("v_sin_", S, [](F A) { return F(std::sin(radians(A))); });
  T.add("v_cos_", S, [](F A) { return F(std::cos(radians(A))); });
  T.add("v_div_fixup_ v_div_fixup_legacy_", S, fixUpDivision<F>);
}

void burnish::addFloatOperations(OperationTable &T) {
  addArithmetic<F16>(T, "f16");
  addArithmetic<F32>(T, "f32");
  addArithmetic<F64>(T, "f64");
  T.add("v_div_scale_f32", scaleForDivision<F32>);
  T.add("v_div_scale_f64", scaleForDivision<F64>);
  T.add("v_div_fmas_f32", fusedAndUnscaled<F32>);
  T.add("v_div_fmas_f64", fusedAndUnscaled<F64>);
  T.add("v_trig_preop_f64", segmentOfTwoOverPi);
  // At 32 bits "legacy" means that zero times anything is zero.
  T.add("v_mul_legacy_f32 v_mul_dx9_zero_f32", [](F32 A, F32 B) { return A == 0 || B == 0 ? 0 : A * B; });
  T.add("v_mad_legacy_f32", [](F32 A, F32 B, F32 C) { return A == 0 || B == 0 ? 0 + C : unfusedMad(A, B, C); });
  T.add("v_mac_legacy_f32", [](F32 A, F32 B, Old<F32> D) { return A == 0 || B == 0 ? 0 + D.Value : unfusedMad(A, B, D.Value); });
  T.add("v_fma_legacy_f32 v_fma_dx9_zero_f32", [](F32 A, F32 B, F32 C) { return A == 0 || B == 0 ? 0 + C : fused(A, B, C); });
  T.add("v_fmac_legacy_f32 v_fmac_dx9_zero_f32", [](F32 A, F32 B, Old<F32> D) { return A == 0 || B == 0 ? 0 + D.Value : fused(A, B, D.Value); });
  T.add("v_cubeid_f32", [](F32 X, F32 Y, F32 Z) { return cubeFace(X, Y, Z).Id; });
  T.add("v_cubesc_f32", [](F32 X, F32 Y, F32 Z) { return cubeFace(X, Y, Z).S; });
  T.add("v_cubetc_f32", [](F32 X, F32 Y, F32 Z) { return cubeFace(X, Y, Z).T; });
  T.add("v_cubema_f32", [](F32 X, F32 Y, F32 Z) { return 2 * cubeFace(X, Y, Z).Major; });
}
// clang-format on
