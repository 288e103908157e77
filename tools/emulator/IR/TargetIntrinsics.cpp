// Intrinsics whose only definition is an instruction. They share the
// interpreter's, so what is checked is how they are selected and combined.

#include "IR/Operations.h"
#include "Machine/Operation.h"
#include "Support.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace burnish;
using namespace llvm;

namespace {
struct Counterpart {
  /// One that ends in "_f" is completed by the width of the first operand.
  StringRef Mnemonic;
  /// The result is monotonic wherever this instruction's does not change. With
  /// none, operands have to be known.
  StringRef Piece = "";
};
} // namespace

constexpr StringLiteral Everywhere = "everywhere";

// clang-format off
static Counterpart counterpartOf(Intrinsic::ID Id) {
  switch (Id) {
  case Intrinsic::amdgcn_alignbyte: return {"v_alignbyte_b32"};
  case Intrinsic::amdgcn_ashr_pk_i8_i32: return {"v_ashr_pk_i8_i32"};
  case Intrinsic::amdgcn_ashr_pk_u8_i32: return {"v_ashr_pk_u8_i32"};
  case Intrinsic::amdgcn_bitop3: return {"v_bitop3_b32"};
  case Intrinsic::amdgcn_cubeid: return {"v_cubeid_f32", "v_cubeid_f32"};
  case Intrinsic::amdgcn_cubema: return {"v_cubema_f32", "v_cubeid_f32"};
  case Intrinsic::amdgcn_cubesc: return {"v_cubesc_f32", "v_cubeid_f32"};
  case Intrinsic::amdgcn_cubetc: return {"v_cubetc_f32", "v_cubeid_f32"};
  case Intrinsic::amdgcn_cvt_off_f32_i4: return {"v_cvt_off_f32_i4"};
  case Intrinsic::amdgcn_cvt_pk_i16: return {"v_cvt_pk_i16_i32"};
  case Intrinsic::amdgcn_cvt_pk_u16: return {"v_cvt_pk_u16_u32"};
  case Intrinsic::amdgcn_cvt_pk_u8_f32: return {"v_cvt_pk_u8_f32", "v_cvt_pk_u8_f32"};
  case Intrinsic::amdgcn_cvt_pknorm_i16: return {"v_cvt_pknorm_i16_f32", Everywhere};
  case Intrinsic::amdgcn_cvt_pknorm_u16: return {"v_cvt_pknorm_u16_f32", Everywhere};
  case Intrinsic::amdgcn_div_fixup: return {"v_div_fixup_f"};
  case Intrinsic::amdgcn_div_fmas: return {"v_div_fmas_f"};
  case Intrinsic::amdgcn_dot4_f32_bf8_bf8: return {"v_dot4_f32_bf8_bf8"};
  case Intrinsic::amdgcn_dot4_f32_bf8_fp8: return {"v_dot4_f32_bf8_fp8"};
  case Intrinsic::amdgcn_dot4_f32_fp8_bf8: return {"v_dot4_f32_fp8_bf8"};
  case Intrinsic::amdgcn_dot4_f32_fp8_fp8: return {"v_dot4_f32_fp8_fp8"};
  case Intrinsic::amdgcn_fma_legacy: return {"v_fma_legacy_f32", Everywhere};
  case Intrinsic::amdgcn_fmad_ftz: return {"v_mad_f", Everywhere};
  case Intrinsic::amdgcn_fmul_legacy: return {"v_mul_legacy_f32", Everywhere};
  case Intrinsic::amdgcn_fract: return {"v_fract_f", "v_floor_f"};
  case Intrinsic::amdgcn_frexp_exp: return {"v_frexp_exp_i32_f", "v_frexp_exp_i32_f"};
  case Intrinsic::amdgcn_frexp_mant: return {"v_frexp_mant_f", "v_frexp_exp_i32_f"};
  case Intrinsic::amdgcn_lerp: return {"v_lerp_u8"};
  case Intrinsic::amdgcn_msad_u8: return {"v_msad_u8"};
  case Intrinsic::amdgcn_perm: return {"v_perm_b32"};
  case Intrinsic::amdgcn_prng_b32: return {"v_prng_b32"};
  case Intrinsic::amdgcn_sad_hi_u8: return {"v_sad_hi_u8"};
  case Intrinsic::amdgcn_sad_u16: return {"v_sad_u16"};
  case Intrinsic::amdgcn_sad_u8: return {"v_sad_u8"};
  case Intrinsic::amdgcn_sdot2: return {"v_dot2_i32_i16"};
  case Intrinsic::amdgcn_sdot4: return {"v_dot4_i32_i8"};
  case Intrinsic::amdgcn_sdot8: return {"v_dot8_i32_i4"};
  case Intrinsic::amdgcn_sffbh: return {"v_ffbh_i32"};
  case Intrinsic::amdgcn_trig_preop: return {"v_trig_preop_f"};
  case Intrinsic::amdgcn_udot2: return {"v_dot2_u32_u16"};
  case Intrinsic::amdgcn_udot4: return {"v_dot4_u32_u8"};
  case Intrinsic::amdgcn_udot8: return {"v_dot8_u32_u4"};
  default: return {};
  }
}
// clang-format on

Datum burnish::runInstruction(StringRef Mnemonic, ArrayRef<Scalar> Operands) {
  const Operation *Op = OperationTable::find(
      Mnemonic.ends_with("_f")
          ? (Mnemonic + Twine(Operands[0].Bits.getBitWidth())).str()
          : Mnemonic.str());
  if (!Op || Operands.size() < Op->Sources.size())
    throw Unsupported("an intrinsic for " + Mnemonic + " of this type");
  U64 Values[Operation::MaxSources];
  Certainty State = Certainty::Known;
  for (auto [Index, Source] : enumerate(Op->Sources)) {
    const Scalar &S = Operands[Index];
    Values[Index] = S.Bits.getZExtValue();
    if (!Source.IsFloat || S.State != Certainty::AnyNaN)
      State = std::max(State, ofBits(S.State));
  }
  // One operand more than the instruction has says whether to clamp.
  Outcome O = (*Op)(Values, Operands.size() > Op->Sources.size() &&
                                Operands.back().Bits.isOne());
  return {{APInt(Op->Result.Bits, O.Bits), State}, {APInt(1, O.Flag), State}};
}

Scalar burnish::evaluateAsInstruction(const CallBase &Call,
                                      ArrayRef<Scalar> Operands) {
  Counterpart Is = counterpartOf(Call.getIntrinsicID());
  if (Is.Mnemonic.empty())
    throw Unsupported("a call of " + Call.getCalledOperand()->getName());
  Type *T = Call.getType();
  const fltSemantics *Format =
      T->isFloatingPointTy() ? &T->getFltSemantics() : nullptr;
  auto Run = [&](ArrayRef<Scalar> Corner) {
    Scalar S = runInstruction(Is.Mnemonic, Corner)[0];
    S.Bits = S.Bits.sextOrTrunc(T->getPrimitiveSizeInBits());
    return Format && S.isKnown() ? computed(APFloat(*Format, S.Bits)) : S;
  };
  auto PieceAt = [&](ArrayRef<Scalar> Corner) {
    return runInstruction(Is.Piece, Corner)[0];
  };
  bool IsMonotonic =
      Is.Piece == Everywhere ||
      (!Is.Piece.empty() && overCorners(Operands, nullptr, PieceAt).isKnown());
  Scalar Result =
      IsMonotonic ? overCorners(Operands, Format, Run) : Run(Operands);
  // A product may become part of a fused multiply-add.
  if (Call.getIntrinsicID() == Intrinsic::amdgcn_fmul_legacy &&
      Call.hasAllowContract())
    return FloatBounds(T->getFltSemantics()).widenBySteps(Result, 1, 1);
  return Result;
}
