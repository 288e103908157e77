#include "IR/FloatRules.h"
#include "Support.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/Operator.h"
#include <cmath>

using namespace burnish;
using namespace llvm;

namespace {
struct FunctionRules {
  AttributeSet From;
  FastMathFlags Flags;
  DenormalMode Single = DenormalMode::getIEEE(), Other = Single;
};
} // namespace

/// Attributes are strings, and reading them for each lane would be slow.
static const FunctionRules &rulesOf(const Function &F) {
  static FunctionRules Last;
  AttributeSet Attributes = F.getAttributes().getFnAttrs();
  if (Last.From == Attributes)
    return Last;
  auto Has = [&](StringRef Name) {
    return F.getFnAttribute(Name).getValueAsString() == "true";
  };
  FastMathFlags Flags;
  Flags.setFast(Has("unsafe-fp-math"));
  Flags.setNoNaNs(Has("no-nans-fp-math"));
  Flags.setNoInfs(Has("no-infs-fp-math"));
  Flags.setNoSignedZeros(Flags.noSignedZeros() ||
                         Has("no-signed-zeros-fp-math"));
  Flags.setApproxFunc(Flags.approxFunc() || Has("approx-func-fp-math"));
  Last = {Attributes, Flags, F.getDenormalMode(APFloat::IEEEsingle()),
          F.getDenormalMode(APFloat::IEEEdouble())};
  return Last;
}

FloatRules::FloatRules(const Instruction &I, const Type *T)
    : FloatBounds(T->getScalarType()->getFltSemantics()) {
  if (APFloat::getSizeInBits(Format) > 64)
    throw Unsupported("floats of more than 64 bits");
  const FunctionRules &Shared = rulesOf(*I.getFunction());
  Flags = Shared.Flags;
  Denormals = &Format == &APFloat::IEEEsingle() ? Shared.Single : Shared.Other;
  // Arithmetic on bfloats is done on floats.
  if (&Format == &APFloat::BFloat() && Denormals == DenormalMode::getIEEE())
    Denormals = Shared.Single;
  if (const auto *Math = dyn_cast<FPMathOperator>(&I)) {
    Flags |= Math->getFastMathFlags();
    Accuracy = I.hasMetadata() ? Math->getFPAccuracy() : 0;
  }
}

Scalar FloatRules::promised(const Scalar &S) const {
  if (S.State == Certainty::Near &&
      S.Range.IsBfloat != (&Format == &APFloat::BFloat()))
    return opened(S);
  FPClassTest Excluded =
      (Flags.noNaNs() ? fcNan : fcNone) | (Flags.noInfs() ? fcInf : fcNone);
  if (Excluded && S.State < Certainty::Open && classes(S) & Excluded)
    return {S.Bits, Certainty::Poison};
  return Flags.noSignedZeros() ? withEitherZero(S) : S;
}

Scalar FloatRules::flushed(const Scalar &S) const {
  if (Denormals == DenormalMode::getIEEE() || !(classes(S) & fcSubnormal))
    return S;
  return Denormals == DenormalMode::getPreserveSign() && !Flags.noSignedZeros()
             ? withFlushed(S)
             : withEitherZero(withFlushed(S));
}

/// \p Apply turns the first operand into the result, and gives the status. A
/// rounding that may be left out or repeated gives the floats on both sides of
/// the exact result, so that the bounds hold that too.
template <typename Operation>
Scalar FloatRules::rounded(ArrayRef<Scalar> Operands, Operation Apply) const {
  bool IsLoose =
      Flags.allowContract() || Flags.allowReassoc() || Flags.approxFunc();
  Scalar Result = overCorners(Operands, &Format, [&](ArrayRef<Scalar> Corner) {
    APFloat Value(Format, APFloat::uninitialized);
    bool IsInexact =
        Apply(Value, Corner, IsLoose ? RoundingMode::TowardZero : Nearest) &
        APFloat::opInexact;
    return IsLoose && IsInexact ? widenBySteps(computed(Value), 0, 1)
                                : computed(Value);
  });
  uint64_t Steps = uint64_t(2 * std::ceil(std::min(Accuracy, 1e9F)));
  return flushed(Steps ? widenBySteps(Result, Steps, Steps) : Result);
}

Scalar FloatRules::convert(const Scalar &S, const FloatBounds &From) const {
  Scalar Result =
      rounded(S, [&](APFloat &X, ArrayRef<Scalar> Of, RoundingMode Mode) {
        bool Ignored;
        return (X = From.value(Of[0])).convert(Format, Mode, &Ignored);
      });
  Result.Origin = S.Origin;
  return Result;
}

Scalar FloatRules::add(const Scalar &A, const Scalar &B) const {
  Scalar Sum =
      rounded({A, B}, [&](APFloat &X, ArrayRef<Scalar> Of, RoundingMode Mode) {
        return (X = value(Of[0])).add(value(Of[1]), Mode);
      });
  return Flags.allowReassoc() ? regroupedSum(*this, Sum, A, B) : Sum;
}

Scalar FloatRules::multiply(const Scalar &A, const Scalar &B) const {
  Scalar Product =
      rounded({A, B}, [&](APFloat &X, ArrayRef<Scalar> Of, RoundingMode Mode) {
        return (X = value(Of[0])).multiply(value(Of[1]), Mode);
      });
  return Flags.allowReassoc() ? regroupedProduct(*this, Product, A, B, false)
                              : Product;
}

Scalar FloatRules::fusedMultiplyAdd(ArrayRef<Scalar> Operands) const {
  if (Flags.allowReassoc())
    return multiplyAdd(Operands);
  return rounded(Operands,
                 [&](APFloat &X, ArrayRef<Scalar> Of, RoundingMode Mode) {
                   return (X = value(Of[0]))
                       .fusedMultiplyAdd(value(Of[1]), value(Of[2]), Mode);
                 });
}

Scalar FloatRules::multiplyAdd(ArrayRef<Scalar> Operands) const {
  FloatRules Contracting = *this;
  Contracting.Flags.setAllowContract();
  return add(Contracting.multiply(Operands[0], Operands[1]), Operands[2]);
}

Scalar FloatRules::approximately(double Value, double Ulps) const {
  if (Value == 0 || !std::isfinite(Value))
    return fromReal(Value);
  // Below a power of two, one unit spans two floats.
  uint64_t Steps = uint64_t(2 * std::ceil(std::min(Ulps, 1e9)));
  return widenBySteps(fromReal(Value), Steps, Steps);
}

Scalar FloatRules::multiplyByReciprocal(const Scalar &A,
                                        const Scalar &B) const {
  // v_rcp_f32 knows no denormals.
  auto Coarse = [&](const Scalar &S) {
    return Flags.approxFunc() ? withFlushed(S) : flushed(S);
  };
  Scalar Reciprocal =
      Coarse(overCorners(Coarse(B), &Format, [&](ArrayRef<Scalar> Of) {
        return approximately(1 / real(Of[0]), std::max(Accuracy, 2.0F));
      }));
  FloatRules Loose = *this;
  Loose.Flags.setAllowContract();
  Loose.Flags.setAllowReassoc(false);
  Scalar Quotient = Loose.multiply(A, Reciprocal);
  if (!Flags.approxFunc() || &Format != &APFloat::IEEEdouble())
    return Coarse(Quotient);
  // The steps that refine a double's reciprocal take finite numbers only.
  return (classes(B) | classes(Reciprocal) | classes(Quotient)) & fcInf
             ? opened(Quotient)
             : withEitherZero(Quotient);
}

Scalar FloatRules::divide(const Scalar &A, const Scalar &B) const {
  // With contract, the division may become part of a reciprocal square root.
  FloatRules Direct = *this;
  Direct.Accuracy = std::max(Accuracy, Flags.allowContract() ? 1.0F : 0.0F);
  Scalar Quotient = Direct.rounded(
      {A, B}, [&](APFloat &X, ArrayRef<Scalar> Of, RoundingMode Mode) {
        return (X = value(Of[0])).divide(value(Of[1]), Mode);
      });
  if (Flags.allowReciprocal() || Flags.approxFunc())
    Quotient = either(Quotient, multiplyByReciprocal(A, B));
  return Flags.allowReassoc() ? regroupedProduct(*this, Quotient, A, B, true)
                              : Quotient;
}
