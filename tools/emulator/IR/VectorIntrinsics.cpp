// Intrinsics that take or give several scalars at once.

#include "IR/Cells.h"
#include "IR/Operations.h"
#include "Support.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include <cmath>

using namespace burnish;
using namespace llvm;

using IntegerStep = APInt (*)(const APInt &, const APInt &);

static Datum reduceIntegers(const Datum &Elements, IntegerStep Step) {
  Scalar All{Elements[0].Bits, ofBits(Elements[0].State)};
  for (const Scalar &S : drop_begin(Elements))
    All = {Step(All.Bits, S.Bits), std::max(All.State, ofBits(S.State))};
  return {All};
}

/// The elements of every operand, the start value among them, in order.
static Datum reduceFloats(const CallBase &Call, ArrayRef<Datum> Operands,
                          Intrinsic::ID Step) {
  FloatRules R(Call, Call.getType());
  Datum Elements;
  for (const Datum &D : Operands)
    Elements.append(D);
  Scalar All = R.flushed(R.promised(Elements[0]));
  for (const Scalar &Next : drop_begin(Elements)) {
    Scalar S = R.flushed(R.promised(Next));
    All = R.promised(Step == Intrinsic::vector_reduce_fadd ? R.add(All, S)
                     : Step == Intrinsic::vector_reduce_fmul
                         ? R.multiply(All, S)
                         : evaluateMonotonic(Step, R, {All, S}).value_or(S));
  }
  return {All};
}

/// The manuals fix neither the order nor the rounding, nor what denormals do.
static Datum dotOfFloats(const CallBase &Call, ArrayRef<Datum> Operands,
                         const fltSemantics &Narrow) {
  FloatRules R(Call, Call.getType());
  R.Flags.setAllowReassoc();
  R.Denormals = DenormalMode::getDynamic();
  FloatBounds From(Narrow);
  auto Factor = [&](const Scalar &S) {
    bool IsOther = S.State == Certainty::Near &&
                   S.Range.IsBfloat != (&Narrow == &APFloat::BFloat());
    return R.promised(
        R.convert(IsOther ? opened(S) : From.withFlushed(S), From));
  };
  Scalar Sum = R.flushed(R.promised(Operands[2][0]));
  for (auto [A, B] : zip(Operands[0], Operands[1]))
    Sum = R.promised(R.multiplyAdd({Factor(A), Factor(B), Sum}));
  if (Operands.size() == 4 && Operands[3][0].Bits.isOne() &&
      !(R.least(Sum) > 0 && R.greatest(Sum) <= 1))
    return {opened(Sum)};
  return {Sum};
}

static Datum packTowardZero(const CallBase &Call, ArrayRef<Datum> Operands) {
  FloatRules From(Call, Call.getArgOperand(0)->getType()),
      To(Call, Call.getType());
  Datum Result;
  for (const Datum &D : Operands)
    Result.push_back(To.promised(To.flushed(overCorners(
        From.flushed(From.promised(D[0])), &To.Format,
        [&](ArrayRef<Scalar> Of) {
          return To.fromReal(From.real(Of[0]), RoundingMode::TowardZero);
        }))));
  return Result;
}

/// frexp and modf, which give one part of each element and then the other.
static Datum splitFloats(const CallBase &Call, const Datum &Elements) {
  FloatRules R(Call, Call.getArgOperand(0)->getType());
  bool IsModf = Call.getIntrinsicID() == Intrinsic::modf;
  unsigned Width =
      Call.getType()->getStructElementType(1)->getScalarSizeInBits();
  auto Split = [&](const Scalar &S) -> std::array<Scalar, 2> {
    double X = R.real(S), Whole;
    if (IsModf) {
      double Part = std::modf(X, &Whole);
      return {R.fromReal(Part), R.fromReal(Whole)};
    }
    int Exponent = 0;
    double Part = std::frexp(X, &Exponent);
    return {R.fromReal(Part),
            {APInt(32, Exponent, true).sextOrTrunc(Width),
             std::isfinite(X) ? Certainty::Known : Certainty::Open}};
  };
  Datum Firsts, Seconds;
  for (const Scalar &Element : Elements) {
    Scalar S = R.flushed(R.promised(Element));
    Scalar Second =
        overCorners(S, IsModf ? &R.Format : nullptr,
                    [&](ArrayRef<Scalar> Of) { return Split(Of[0])[1]; });
    Scalar First = overCorners(
        S, &R.Format, [&](ArrayRef<Scalar> Of) { return Split(Of[0])[0]; });
    Firsts.push_back(R.promised(S.State == Certainty::Near && !Second.isKnown()
                                    ? opened(First)
                                    : First));
    Seconds.push_back(IsModf ? R.promised(Second) : Second);
  }
  Firsts.append(Seconds);
  return Firsts;
}

static Datum sinesAndCosines(const CallBase &Call, const Datum &Elements) {
  FloatRules R(Call, Call.getArgOperand(0)->getType());
  Datum Result;
  for (Intrinsic::ID Id : {Intrinsic::sin, Intrinsic::cos})
    for (const Scalar &Element : Elements) {
      Scalar S = R.promised(Element);
      Result.push_back(
          S.State > Certainty::Near
              ? S
              : R.promised(evaluateApproximation(Id, R, S).value_or(S)));
    }
  return Result;
}

/// As many of \p Elements as the result has, from \p First on.
static Datum windowOf(const CallBase &Call, const Datum &Elements,
                      uint64_t First) {
  size_t Count = cast<FixedVectorType>(Call.getType())->getNumElements();
  if (First > Elements.size() - Count)
    return Datum(Count, poisonIf(true, Elements[0].Bits));
  return Datum(ArrayRef(Elements).slice(First, Count));
}

static Datum splice(const CallBase &Call, ArrayRef<Datum> Operands,
                    bool IsLeft) {
  Datum Both = Operands[0];
  Both.append(Operands[1]);
  const Scalar &Offset = Operands[2][0];
  uint64_t Count = Offset.Bits.getZExtValue();
  return windowOf(Call, Both,
                  !Offset.isKnown() ? Both.size()
                  : IsLeft          ? Count
                                    : Operands[0].size() - Count);
}

static Datum scaleForQuotient(const CallBase &Call, ArrayRef<Datum> Operands) {
  FloatRules R(Call, Call.getArgOperand(0)->getType());
  Scalar Above = R.flushed(R.promised(Operands[0][0])),
         Below = R.flushed(R.promised(Operands[1][0]));
  Datum Result = runInstruction(
      "v_div_scale_f",
      {Operands[2][0].Bits.isOne() ? Above : Below, Below, Above});
  if (Result[0].isKnown())
    Result[0] = R.promised(R.flushed(computed(R.value(Result[0]))));
  return Result;
}

static Datum packedInstruction(const CallBase &Call, ArrayRef<Datum> Operands) {
  SmallVector<Scalar, 4> Words;
  for (auto [V, D] : zip(Call.args(), Operands))
    Words.push_back(V->getType()->isFloatTy()
                        ? FloatRules(Call, V->getType()).promised(D[0])
                    : D.size() == 1 ? Scalar{D[0].Bits, ofBits(D[0].State)}
                                    : regroup(D, 32)[0]);
  return regroup(evaluateAsInstruction(Call, Words),
                 Call.getType()->getScalarSizeInBits());
}

// clang-format off
Datum burnish::evaluateAcrossElements(const CallBase &Call, ArrayRef<Datum> Operands) {
  using namespace Intrinsic;
  using Int = const APInt &;
  const Datum &A = Operands[0];
  switch (ID Id = Call.getIntrinsicID()) {
  case vector_reduce_add: return reduceIntegers(A, [](Int X, Int Y) { return X + Y; });
  case vector_reduce_mul: return reduceIntegers(A, [](Int X, Int Y) { return X * Y; });
  case vector_reduce_and: return reduceIntegers(A, [](Int X, Int Y) { return X & Y; });
  case vector_reduce_or: return reduceIntegers(A, [](Int X, Int Y) { return X | Y; });
  case vector_reduce_xor: return reduceIntegers(A, [](Int X, Int Y) { return X ^ Y; });
  case vector_reduce_smin: return reduceIntegers(A, [](Int X, Int Y) { return APIntOps::smin(X, Y); });
  case vector_reduce_smax: return reduceIntegers(A, [](Int X, Int Y) { return APIntOps::smax(X, Y); });
  case vector_reduce_umin: return reduceIntegers(A, [](Int X, Int Y) { return APIntOps::umin(X, Y); });
  case vector_reduce_umax: return reduceIntegers(A, [](Int X, Int Y) { return APIntOps::umax(X, Y); });
  case vector_reduce_fadd: case vector_reduce_fmul: return reduceFloats(Call, Operands, Id);
  case vector_reduce_fmin: return reduceFloats(Call, Operands, Intrinsic::minnum);
  case vector_reduce_fmax: return reduceFloats(Call, Operands, Intrinsic::maxnum);
  case vector_reduce_fminimum: return reduceFloats(Call, Operands, Intrinsic::minimum);
  case vector_reduce_fmaximum: return reduceFloats(Call, Operands, Intrinsic::maximum);
  case vector_reverse: return Datum(llvm::reverse(A));
  case vector_extract: return windowOf(Call, A, Operands[1][0].Bits.getZExtValue());
  case vector_insert: { Datum Whole = A; copy(Operands[1], &Whole[Operands[2][0].Bits.getZExtValue()]); return Whole; }
  case vector_splice_left: case vector_splice_right: return splice(Call, Operands, Id == vector_splice_left);
  case Intrinsic::sincos: return sinesAndCosines(Call, A);
  case Intrinsic::frexp: case Intrinsic::modf: return splitFloats(Call, A);
  case amdgcn_fdot2: case amdgcn_fdot2_f16_f16: return dotOfFloats(Call, Operands, APFloat::IEEEhalf());
  case amdgcn_fdot2_f32_bf16: case amdgcn_fdot2c_f32_bf16: case amdgcn_fdot2_bf16_bf16: return dotOfFloats(Call, Operands, APFloat::BFloat());
  case amdgcn_cvt_pkrtz: return packTowardZero(Call, Operands);
  case amdgcn_div_scale: return scaleForQuotient(Call, Operands);
  case amdgcn_sdot2: case amdgcn_udot2: case amdgcn_cvt_pk_i16: case amdgcn_cvt_pk_u16:
  case amdgcn_cvt_pknorm_i16: case amdgcn_cvt_pknorm_u16: return packedInstruction(Call, Operands);
  default: throw Unsupported("a call of " + Call.getCalledOperand()->getName());
  }
}
// clang-format on
