// Integer arithmetic and comparisons.

#include "Machine/Operation.h"
#include "llvm/Support/MathExtras.h"

using namespace burnish;
using std::max;
using std::min;

static I64 u24(U32 A) { return A & 0xffffff; }
static I64 i24(U32 A) { return llvm::SignExtend32<24>(A); }
template <typename N> static N distance(N A, N B) {
  return max(A, B) - min(A, B);
}

/// Adds to \p Sum what \p Term gives for each pair of packed elements.
template <typename Element, typename Function>
static Wide sumElements(U32 A, U32 B, Wide Sum, Function Term) {
  for (unsigned At = 0; At < 32; At += 8 * sizeof(Element))
    Sum += Term(I64(Element(A >> At)), I64(Element(B >> At)));
  return Sum;
}
static I64 product(I64 A, I64 B) { return A * B; }

static I64 distanceUnlessZero(I64 A, I64 B) { return B ? distance(A, B) : 0; }

/// Bits 0 and 1 of \p Signs say whether the elements of A and B are signed.
template <unsigned Bits>
static Exact<I32> mixedDot(U32 A, U32 B, I32 C, U32 Signs) {
  auto Element = [](U32 X, bool IsSigned) {
    return IsSigned ? llvm::SignExtend64<Bits>(X) : I64(X % (1 << Bits));
  };
  Wide Sum = C;
  for (unsigned At = 0; At < 32; At += Bits)
    Sum += Wide(Element(A >> At, Signs & 1)) * Element(B >> At, Signs & 2);
  return {Sum};
}

static U32 averageBytes(U32 A, U32 B, U32 RoundsUp) {
  U32 Result = 0;
  for (unsigned At = 0; At < 32; At += 8)
    Result |= ((A >> At & 255) + (B >> At & 255) + (RoundsUp >> At & 1)) / 2
              << At;
  return Result;
}

// clang-format off
template <typename N> static void addIntegerComparisons(OperationTable &T, const char *S) {
  T.add("v_cmp_f_", S, [](N, N) { return false; });
  T.add("v_cmp_t_", S, [](N, N) { return true; });
  T.add("v_cmp_eq_ s_cmp_eq_", S, [](N A, N B) { return A == B; });
  T.add("v_cmp_ne_ s_cmp_lg_", S, [](N A, N B) { return A != B; });
  T.add("v_cmp_lt_ s_cmp_lt_", S, [](N A, N B) { return A < B; });
  T.add("v_cmp_le_ s_cmp_le_", S, [](N A, N B) { return A <= B; });
  T.add("v_cmp_gt_ s_cmp_gt_", S, [](N A, N B) { return A > B; });
  T.add("v_cmp_ge_ s_cmp_ge_", S, [](N A, N B) { return A >= B; });
}

template <typename N, typename K> static void addShortComparisons(OperationTable &T, const char *S) {
  T.add("s_cmpk_eq_", S, [](N A, K B) { return A == B; });
  T.add("s_cmpk_lg_", S, [](N A, K B) { return A != B; });
  T.add("s_cmpk_lt_", S, [](N A, K B) { return A < B; });
  T.add("s_cmpk_le_", S, [](N A, K B) { return A <= B; });
  T.add("s_cmpk_gt_", S, [](N A, K B) { return A > B; });
  T.add("s_cmpk_ge_", S, [](N A, K B) { return A >= B; });
}

template <typename N> static void addIntegerArithmetic(OperationTable &T, const char *S) {
  addIntegerComparisons<N>(T, S);
  T.add("v_add_", S, [](N A, N B) { return Exact<N>{Wide(A) + B}; });
  T.add("v_sub_", S, [](N A, N B) { return Exact<N>{Wide(A) - B}; });
  T.add("v_subrev_", S, [](N A, N B) { return Exact<N>{Wide(B) - A}; });
  T.add("v_mul_lo_", S, [](N A, N B) { return N(Wide(A) * B); });
  T.add("v_mad_ v_mad_legacy_", S, [](N A, N B, N C) { return Exact<N>{Wide(A) * B + C}; });
  T.add("v_min_", S, [](N A, N B) { return min(A, B); });
  T.add("v_max_", S, [](N A, N B) { return max(A, B); });
  T.add("v_min3_", S, [](N A, N B, N C) { return min({A, B, C}); });
  T.add("v_max3_", S, [](N A, N B, N C) { return max({A, B, C}); });
  T.add("v_med3_", S, [](N A, N B, N C) { return max(min(A, B), min(max(A, B), C)); });
  T.add("v_minmax_", S, [](N A, N B, N C) { return max(min(A, B), C); });
  T.add("v_maxmin_", S, [](N A, N B, N C) { return min(max(A, B), C); });
}

template <typename N> static void addWordArithmetic(OperationTable &T, const char *S) {
  addIntegerArithmetic<N>(T, S);
  T.add("s_add_ s_add_co_ v_add_co_", S, [](N A, N B) { return Carrying<N>{Wide(A) + B}; });
  T.add("s_sub_ s_sub_co_ v_sub_co_", S, [](N A, N B) { return Carrying<N>{Wide(A) - B}; });
  T.add("s_min_", S, [](N A, N B) { return Flagged<N>{min(A, B), A < B}; });
  T.add("s_max_", S, [](N A, N B) { return Flagged<N>{max(A, B), A >= B}; });
  T.add("s_mul_hi_ v_mul_hi_", S, [](N A, N B) { return N(Wide(A) * B >> 32); });
}

void burnish::addIntegerOperations(OperationTable &T) {
  addIntegerArithmetic<U16>(T, "u16");
  addIntegerArithmetic<I16>(T, "i16");
  addWordArithmetic<U32>(T, "u32");
  addWordArithmetic<I32>(T, "i32");
  addIntegerComparisons<U64>(T, "u64");
  addIntegerComparisons<I64>(T, "i64");
  addShortComparisons<U32, U16>(T, "u32");
  addShortComparisons<I32, I16>(T, "i32");

  T.add("v_subrev_co_u32", [](U32 A, U32 B) { return Carrying<U32>{Wide(B) - A}; });
  T.add("s_addc_u32 s_add_co_ci_u32 v_addc_co_u32 v_add_co_ci_u32", [](U32 A, U32 B, bool C) { return Carrying<U32>{Wide(A) + B + C}; });
  T.add("s_subb_u32 s_sub_co_ci_u32 v_subb_co_u32 v_sub_co_ci_u32", [](U32 A, U32 B, bool C) { return Carrying<U32>{Wide(A) - B - C}; });
  T.add("v_subbrev_co_u32 v_subrev_co_ci_u32", [](U32 A, U32 B, bool C) { return Carrying<U32>{Wide(B) - A - C}; });
  T.add("s_addk_i32 s_addk_co_i32", [](Old<I32> D, I16 K) { return Carrying<I32>{Wide(D.Value) + K}; });
  T.add("s_mulk_i32", [](Old<U32> D, I16 K) { return D.Value * K; });
  T.add("s_mul_i32", [](U32 A, U32 B) { return A * B; });
  T.add("s_add_u64", [](U64 A, U64 B) { return A + B; });
  T.add("s_sub_u64", [](U64 A, U64 B) { return A - B; });
  T.add("s_mul_u64", [](U64 A, U64 B) { return A * B; });
  T.add("s_abs_i32", [](I32 A) { return flagNonZero(U32(distance<I64>(A, 0))); });
  T.add("s_absdiff_i32", [](U32 A, U32 B) { return flagNonZero(U32(distance<I64>(I32(A - B), 0))); });
  T.add("s_lshl1_add_u32", [](U32 A, U32 B) { return Carrying<U32>{Wide(A) * 2 + B}; });
  T.add("s_lshl2_add_u32", [](U32 A, U32 B) { return Carrying<U32>{Wide(A) * 4 + B}; });
  T.add("s_lshl3_add_u32", [](U32 A, U32 B) { return Carrying<U32>{Wide(A) * 8 + B}; });
  T.add("s_lshl4_add_u32", [](U32 A, U32 B) { return Carrying<U32>{Wide(A) * 16 + B}; });

  T.add("v_add3_u32", [](U32 A, U32 B, U32 C) { return A + B + C; });
  T.add("v_xad_u32", [](U32 A, U32 B, U32 C) { return (A ^ B) + C; });
  T.add("v_lshl_add_u32", [](U32 A, U32 B, U32 C) { return (A << B % 32) + C; });
  T.add("v_add_lshl_u32", [](U32 A, U32 B, U32 C) { return (A + B) << C % 32; });
  // The hardware shifts by at most four, and not at all when asked for more.
  T.add("v_lshl_add_u64", [](U64 A, U32 B, U64 C) { return (A << (B % 8 > 4 ? 0 : B % 8)) + C; });
  T.add("v_mul_u32_u24", [](U32 A, U32 B) { return Exact<U32>{u24(A) * u24(B)}; });
  T.add("v_mul_i32_i24", [](U32 A, U32 B) { return Exact<I32>{i24(A) * i24(B)}; });
  T.add("v_mul_hi_u32_u24", [](U32 A, U32 B) { return U32(u24(A) * u24(B) >> 32); });
  T.add("v_mul_hi_i32_i24", [](U32 A, U32 B) { return U32(i24(A) * i24(B) >> 32); });
  T.add("v_mad_u32_u24", [](U32 A, U32 B, U32 C) { return Exact<U32>{u24(A) * u24(B) + C}; });
  T.add("v_mad_i32_i24", [](U32 A, U32 B, I32 C) { return Exact<I32>{i24(A) * i24(B) + C}; });
  T.add("v_mad_u32_u16", [](U16 A, U16 B, U32 C) { return Exact<U32>{Wide(A) * B + C}; });
  T.add("v_mad_i32_i16", [](I16 A, I16 B, I32 C) { return Exact<I32>{Wide(A) * B + C}; });
  T.add("v_mad_u64_u32 v_mad_co_u64_u32", [](U32 A, U32 B, U64 C) { return Carrying<U64>{Wide(A) * B + C}; });
  // The flag is bit 64 of the signed sum.
  T.add("v_mad_i64_i32 v_mad_co_i64_i32", [](I32 A, I32 B, I64 C) { Wide R = Wide(A) * B + C; return Flagged<I64>{I64(R), R < 0}; });

  T.add("v_sad_u32", [](U32 A, U32 B, U32 C) { return Exact<U32>{Wide(distance(A, B)) + C}; });
  T.add("v_sad_u16", [](U32 A, U32 B, U32 C) { return Exact<U32>{sumElements<U16>(A, B, C, distance<I64>)}; });
  T.add("v_sad_u8", [](U32 A, U32 B, U32 C) { return Exact<U32>{sumElements<uint8_t>(A, B, C, distance<I64>)}; });
  T.add("v_sad_hi_u8", [](U32 A, U32 B, U32 C) { return Exact<U32>{(sumElements<uint8_t>(A, B, 0, distance<I64>) << 16) + C}; });
  T.add("v_msad_u8", [](U32 A, U32 B, U32 C) { return Exact<U32>{sumElements<uint8_t>(A, B, C, distanceUnlessZero)}; });
  T.add("v_lerp_u8", averageBytes);
  T.add("v_dot4_i32_iu8", mixedDot<8>);
  T.add("v_dot8_i32_iu4", mixedDot<4>);
  T.add("v_dot8_i32_i4", [](U32 A, U32 B, I32 C) { return mixedDot<4>(A, B, C, 3); });
  T.add("v_dot8c_i32_i4", [](U32 A, U32 B, Old<I32> D) { return I32(mixedDot<4>(A, B, D.Value, 3).Value); });
  T.add("v_dot8_u32_u4", [](U32 A, U32 B, U32 C) { return Exact<U32>{mixedDot<4>(A, B, 0, 0).Value + C}; });
  T.add("v_dot4_u32_u8", [](U32 A, U32 B, U32 C) { return Exact<U32>{sumElements<uint8_t>(A, B, C, product)}; });
  T.add("v_dot4_i32_i8", [](U32 A, U32 B, I32 C) { return Exact<I32>{sumElements<int8_t>(A, B, C, product)}; });
  T.add("v_dot4c_i32_i8", [](U32 A, U32 B, Old<I32> D) { return I32(sumElements<int8_t>(A, B, D.Value, product)); });
  T.add("v_dot2_u32_u16", [](U32 A, U32 B, U32 C) { return Exact<U32>{sumElements<U16>(A, B, C, product)}; });
  T.add("v_dot2_i32_i16", [](U32 A, U32 B, I32 C) { return Exact<I32>{sumElements<I16>(A, B, C, product)}; });
  T.add("v_dot2c_i32_i16", [](U32 A, U32 B, Old<I32> D) { return I32(sumElements<I16>(A, B, D.Value, product)); });
}
// clang-format on
