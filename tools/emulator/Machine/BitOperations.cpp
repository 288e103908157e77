// Moves, logic, shifts and bit fields.

#include "Machine/Operation.h"
#include "llvm/Support/MathExtras.h"

using namespace burnish;
using namespace llvm;

template <typename N> constexpr unsigned Width = 8 * sizeof(N);

/// Takes \p Size bits at \p Offset, extended as N is. A size past the width of
/// N takes all that is left.
template <typename N> static N extract(N A, unsigned Offset, unsigned Size) {
  N Shifted = A >> Offset % Width<N>;
  if (Size >= Width<N>)
    return Shifted;
  return Size ? N(U64(Shifted) << (Width<N> - Size)) >> (Width<N> - Size) : 0;
}

template <typename N> static I32 firstFromTop(N A) {
  return A ? countl_zero(A) : -1;
}
template <typename N> static I32 firstFromBottom(N A) {
  return A ? countr_zero(A) : -1;
}
static U64 join(U32 High, U32 Low) { return U64(High) << 32 | Low; }
static U32 pack(U16 Low, U16 High) { return U32(High) << 16 | Low; }

static U32 permuteBytes(U32 High, U32 Low, U32 Selectors) {
  U64 Bytes = join(High, Low);
  U32 Result = 0;
  for (unsigned At = 0; At < 32; At += 8) {
    uint8_t Selector = Selectors >> At, Byte = Selector == 12 ? 0 : 0xff;
    if (Selector < 8)
      Byte = Bytes >> 8 * Selector;
    else if (Selector < 12)
      Byte *= Bytes >> (16 * (Selector - 8) + 15) & 1;
    Result |= U32(Byte) << At;
  }
  return Result;
}

static U64 doubleEachBit(U32 A) {
  U64 Result = 0;
  for (unsigned Bit = 0; Bit < 32; ++Bit)
    Result |= U64(A >> Bit & 1) * 3 << 2 * Bit;
  return Result;
}

template <typename N> static N wholeQuads(N A) {
  return ((A | A >> 1 | A >> 2 | A >> 3) & N(0x1111111111111111)) * 15;
}

template <typename N> static N maskOfQuads(N A) {
  N Result = 0;
  for (unsigned Quad = 0; Quad < Width<N> / 4; ++Quad)
    Result |= N((A >> 4 * Quad & 15) != 0) << Quad;
  return Result;
}

template <typename N> static N applyTruthTable(N A, N B, N C, U32 Table) {
  N Result = 0;
  for (unsigned Row = 0; Row < 8; ++Row)
    if (Table >> Row & 1)
      Result |= (Row & 4 ? A : ~A) & (Row & 2 ? B : ~B) & (Row & 1 ? C : ~C);
  return Result;
}

template <int Low, int High> static U16 shiftAndPack(I32 A, I32 B, U32 Amount) {
  return uint8_t(std::clamp(A >> Amount % 32, Low, High)) |
         uint8_t(std::clamp(B >> Amount % 32, Low, High)) << 8;
}

// clang-format off
template <typename N> static void addVectorBits(OperationTable &T, const char *S) {
  T.add("v_mov_ s_mov_ v_accvgpr_read_ v_accvgpr_write_ v_accvgpr_mov_", S, [](N A) { return A; });
  T.add("v_cndmask_", S, [](N A, N B, bool C) { return C ? B : A; });
  T.add("v_not_", S, [](N A) { return N(~A); });
  T.add("v_and_", S, [](N A, N B) { return N(A & B); });
  T.add("v_or_", S, [](N A, N B) { return N(A | B); });
  T.add("v_xor_", S, [](N A, N B) { return N(A ^ B); });
  T.add("v_xnor_", S, [](N A, N B) { return N(~(A ^ B)); });
  using Amount = std::conditional_t<sizeof(N) == 2, U16, U32>;
  T.add("v_lshlrev_", S, [](Amount A, N B) { return N(U64(B) << A % Width<N>); });
  T.add("v_lshrrev_", S, [](Amount A, N B) { return N(B >> A % Width<N>); });
}

template <typename N> static void addScalarBits(OperationTable &T, const char *S) {
  T.add("s_cmov_", S, [](N A, Old<N> D, bool C) { return C ? A : D.Value; });
  T.add("s_cselect_", S, [](N A, N B, bool C) { return C ? A : B; });
  T.add("s_not_", S, [](N A) { return flagNonZero(~A); });
  T.add("s_and_", S, [](N A, N B) { return flagNonZero(A & B); });
  T.add("s_or_", S, [](N A, N B) { return flagNonZero(A | B); });
  T.add("s_xor_", S, [](N A, N B) { return flagNonZero(A ^ B); });
  T.add("s_nand_", S, [](N A, N B) { return flagNonZero(~(A & B)); });
  T.add("s_nor_", S, [](N A, N B) { return flagNonZero(~(A | B)); });
  T.add("s_xnor_", S, [](N A, N B) { return flagNonZero(~(A ^ B)); });
  T.add("s_andn1_ s_and_not0_", S, [](N A, N B) { return flagNonZero(~A & B); });
  T.add("s_orn1_ s_or_not0_", S, [](N A, N B) { return flagNonZero(~A | B); });
  T.add("s_andn2_ s_and_not1_", S, [](N A, N B) { return flagNonZero(A & ~B); });
  T.add("s_orn2_ s_or_not1_", S, [](N A, N B) { return flagNonZero(A | ~B); });
  T.add("s_lshl_", S, [](N A, U32 B) { return flagNonZero(A << B % Width<N>); });
  T.add("s_lshr_", S, [](N A, U32 B) { return flagNonZero(A >> B % Width<N>); });
  T.add("s_bfm_ v_bfm_", S, [](U32 A, U32 B) { return ((N(1) << A % Width<N>) - 1) << B % Width<N>; });
  T.add("s_brev_ v_bfrev_", S, [](N A) { return reverseBits(A); });
  T.add("s_wqm_", S, [](N A) { return flagNonZero(wholeQuads(A)); });
  T.add("s_quadmask_", S, [](N A) { return flagNonZero(maskOfQuads(A)); });
  T.add("s_bcnt0_i32_", S, [](N A) { return flagNonZero(popcount(~A)); });
  T.add("s_bcnt1_i32_", S, [](N A) { return flagNonZero(popcount(A)); });
  T.add("s_ff0_i32_", S, [](N A) { return firstFromBottom(~A); });
  T.add("s_ff1_i32_ s_ctz_i32_ v_ffbl_ v_ctz_i32_", S, [](N A) { return firstFromBottom(A); });
  T.add("s_bitset0_", S, [](U32 A, Old<N> D) { return D.Value & ~(N(1) << A % Width<N>); });
  T.add("s_bitset1_", S, [](U32 A, Old<N> D) { return D.Value | N(1) << A % Width<N>; });
  T.add("s_bitcmp0_", S, [](N A, U32 B) { return (A >> B % Width<N> & 1) == 0; });
  T.add("s_bitcmp1_", S, [](N A, U32 B) { return (A >> B % Width<N> & 1) == 1; });
}

template <typename N> static void addFields(OperationTable &T, const char *S) {
  T.add("s_bfe_", S, [](N A, U32 B) { return flagNonZero(extract(A, B, B >> 16 & 127)); });
  T.add("v_bfe_", S, [](N A, U32 B, U32 C) { return extract(A, B, C % 32); });
}

void burnish::addBitOperations(OperationTable &T) {
  addVectorBits<U16>(T, "b16");
  addVectorBits<U32>(T, "b32");
  addVectorBits<U64>(T, "b64");
  addScalarBits<U32>(T, "b32");
  addScalarBits<U64>(T, "b64");
  addFields<U32>(T, "u32");
  addFields<I32>(T, "i32");
  addFields<U64>(T, "u64");
  addFields<I64>(T, "i64");

  T.add("v_accvgpr_read v_accvgpr_write", [](U32 A) { return A; });
  T.add("s_movk_i32 s_sext_i32_i16 v_cvt_i32_i16", [](I16 A) { return I32(A); });
  T.add("s_cmovk_i32", [](I16 K, Old<I32> D, bool C) { return C ? I32(K) : D.Value; });
  T.add("s_sext_i32_i8", [](U32 A) { return SignExtend32<8>(A); });
  T.add("v_cvt_u32_u16", [](U16 A) { return U32(A); });
  T.add("s_ashr_i32", [](I32 A, U32 B) { return flagNonZero(A >> B % 32); });
  T.add("s_ashr_i64", [](I64 A, U32 B) { return flagNonZero(A >> B % 64); });
  T.add("v_ashrrev_i16", [](U16 A, I16 B) { return I16(B >> A % 16); });
  T.add("v_ashrrev_i32", [](U32 A, I32 B) { return B >> A % 32; });
  T.add("v_ashrrev_i64", [](U32 A, I64 B) { return B >> A % 64; });
  T.add("s_flbit_i32_b32 s_clz_i32_u32 v_ffbh_u32 v_clz_i32_u32", [](U32 A) { return firstFromTop(A); });
  T.add("s_flbit_i32_b64 s_clz_i32_u64", [](U64 A) { return firstFromTop(A); });
  T.add("s_flbit_i32 s_cls_i32 v_ffbh_i32 v_cls_i32", [](I32 A) { return firstFromTop(U32(A ^ A >> 31)); });
  T.add("s_flbit_i32_i64 s_cls_i32_i64", [](I64 A) { return firstFromTop(U64(A ^ A >> 63)); });
  T.add("v_bcnt_u32_b32", [](U32 A, U32 B) { return popcount(A) + B; });
  T.add("s_bitreplicate_b64_b32", doubleEachBit);
  T.add("s_pack_ll_b32_b16", [](U32 A, U32 B) { return pack(A, B); });
  T.add("s_pack_lh_b32_b16", [](U32 A, U32 B) { return pack(A, B >> 16); });
  T.add("s_pack_hl_b32_b16", [](U32 A, U32 B) { return pack(A >> 16, B); });
  T.add("s_pack_hh_b32_b16", [](U32 A, U32 B) { return pack(A >> 16, B >> 16); });
  T.add("v_cvt_pk_u16_u32", [](U32 A, U32 B) { return pack(std::min(A, 0xffffU), std::min(B, 0xffffU)); });
  T.add("v_cvt_pk_i16_i32", [](I32 A, I32 B) { return pack(std::clamp(A, -32768, 32767), std::clamp(B, -32768, 32767)); });
  T.add("v_sat_pk_u8_i16", [](U32 A) { return U16(std::clamp<I16>(I16(A), 0, 255) | std::clamp<I16>(I16(A >> 16), 0, 255) << 8); });
  T.add("v_bfi_b32", [](U32 A, U32 B, U32 C) { return (A & B) | (~A & C); });
  T.add("v_and_or_b32", [](U32 A, U32 B, U32 C) { return (A & B) | C; });
  T.add("v_or3_b32", [](U32 A, U32 B, U32 C) { return A | B | C; });
  T.add("v_xor3_b32", [](U32 A, U32 B, U32 C) { return A ^ B ^ C; });
  T.add("v_lshl_or_b32", [](U32 A, U32 B, U32 C) { return A << B % 32 | C; });
  T.add("v_alignbit_b32", [](U32 A, U32 B, U16 C) { return U32(join(A, B) >> C % 32); });
  T.add("v_alignbyte_b32", [](U32 A, U32 B, U16 C) { return U32(join(A, B) >> C % 4 * 8); });
  T.add("v_perm_b32", permuteBytes);
  T.add("v_bitop3_b16", applyTruthTable<U16>);
  T.add("v_bitop3_b32", applyTruthTable<U32>);
  T.add("v_ashr_pk_i8_i32", shiftAndPack<-128, 127>);
  T.add("v_ashr_pk_u8_i32", shiftAndPack<0, 255>);
  T.add("v_prng_b32", [](U32 A) { return A << 1 ^ (A >> 31) * 197; });
}
// clang-format on
