// Intrinsics that the IR lets be inexact, and how inexact we let them be.

#include "IR/Operations.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Support/MathExtras.h"
#include <cmath>

using namespace burnish;
using namespace llvm;

/// For exponentials and logarithms, whose accuracy the IR does not state.
constexpr double LibraryUlps = 4;

using HostFunction = double (*)(double);

static double reciprocalRoot(double X) { return 1 / std::sqrt(X); }
static double hostSqrt(double X) { return std::sqrt(X); }
static double hostExp2(double X) { return std::exp2(X); }
static double hostLog2(double X) { return std::log2(X); }

static Scalar within(const FloatRules &R, const Scalar &A, double Ulps,
                     HostFunction Exactly) {
  return overCorners(A, &R.Format, [&](ArrayRef<Scalar> Of) {
    return R.approximately(Exactly(R.real(Of[0])),
                           std::max<double>(Ulps, R.Accuracy));
  });
}

static bool mayBeMerged(const FloatRules &R) {
  return R.Flags.allowContract() || R.Flags.allowReassoc() ||
         R.Flags.approxFunc();
}

/// An intrinsic that names an instruction gives what the interpreter's does,
/// unless flags let it change. At 32 bits these know no denormals.
static Scalar transcendental(const FloatRules &R, const Scalar &A,
                             HostFunction Exactly) {
  bool Flushes = &R.Format == &APFloat::IEEEsingle();
  Scalar Result = within(R, Flushes ? R.withFlushed(A) : A,
                         mayBeMerged(R) ? 2 : 0, Exactly);
  return Flushes ? R.withFlushed(Result) : Result;
}

/// A power that is computed as exp2 of a product inherits that one's error.
static Scalar viaExponent(const FloatRules &R, double Value,
                          double MoreUlps = 0) {
  return R.withFlushed(
      R.approximately(Value, LibraryUlps + MoreUlps +
                                 2 * std::abs(std::log2(std::abs(Value)))));
}

static Scalar exponential(const FloatRules &R, const Scalar &A,
                          HostFunction Exactly) {
  if (!R.Flags.approxFunc())
    return within(R, A, LibraryUlps, Exactly);
  return overCorners(A, &R.Format, [&](ArrayRef<Scalar> Of) {
    return viaExponent(R, Exactly(R.real(Of[0])));
  });
}

static Scalar power(const FloatRules &R, const Scalar &Base,
                    const Scalar &Exponent) {
  // The sign then depends on whether the exponent is exactly an odd number.
  if (R.classes(Base) & fcNegative && Exponent.State == Certainty::Near)
    return opened(Base);
  return overCorners(
      {R.withFlushed(Base), Exponent}, &R.Format, [&](ArrayRef<Scalar> Of) {
        return viaExponent(R, std::pow(R.real(Of[0]), R.real(Of[1])));
      });
}

static Scalar integerPower(const FloatRules &R, const Scalar &Base,
                           double Exponent) {
  return overCorners(R.withFlushed(Base), &R.Format, [&](ArrayRef<Scalar> Of) {
    double Value = std::pow(R.real(Of[0]), Exponent);
    // The power that is then inverted may be a denormal.
    Scalar Result = viaExponent(R, Value, std::abs(Exponent));
    return Exponent < 0 && R.classes(R.fromReal(1 / Value)) & fcSubnormal
               ? opened(Result)
               : Result;
  });
}

/// The argument is rounded on its way to a fraction of a turn, so the error is
/// absolute, and grows with the argument.
static Scalar sinusoid(const FloatRules &R, const Scalar &A,
                       double RadiansPerUnit, double Phase) {
  if (R.classes(A) & (fcInf | fcNan))
    return A.State == Certainty::Near ? opened(A) : R.fromReal(NAN);
  double Low = R.least(A) * RadiansPerUnit,
         High = R.greatest(A) * RadiansPerUnit;
  double Error = High - Low + 4 * R.roundoff() * (std::abs(Low) + 8);
  if (!(Error < 2))
    return R.widenBy(R.fromReal(0), 1);
  return R.widenBy(R.fromReal(std::sin(Low + Phase)), Error);
}

// clang-format off
std::optional<Scalar> burnish::evaluateApproximation(Intrinsic::ID Id, const FloatRules &R, ArrayRef<Scalar> Operands) {
  const Scalar &A = Operands[0], &B = Operands.back();
  switch (Id) {
  // A double has enough bits that rounding twice changes no square root.
  case Intrinsic::sqrt: return within(R, R.Flags.approxFunc() ? R.withFlushed(A) : A, mayBeMerged(R) ? 2 : 0, hostSqrt);
  case Intrinsic::exp: return exponential(R, A, [](double X) { return std::exp(X); });
  case Intrinsic::exp2: return exponential(R, A, hostExp2);
  case Intrinsic::exp10: return exponential(R, A, [](double X) { return std::pow(10, X); });
  case Intrinsic::log: return within(R, A, LibraryUlps, [](double X) { return std::log(X); });
  case Intrinsic::log2: return within(R, A, LibraryUlps, hostLog2);
  case Intrinsic::log10: return within(R, A, LibraryUlps, [](double X) { return std::log10(X); });
  case Intrinsic::pow: return power(R, A, B);
  case Intrinsic::powi: return integerPower(R, A, B.Bits.signedRoundToDouble());
  case Intrinsic::sin: return sinusoid(R, A, 1, 0);
  case Intrinsic::cos: return sinusoid(R, A, 1, numbers::pi / 2);
  case Intrinsic::amdgcn_sin: return sinusoid(R, A, 2 * numbers::pi, 0);
  case Intrinsic::amdgcn_cos: return sinusoid(R, A, 2 * numbers::pi, numbers::pi / 2);
  case Intrinsic::amdgcn_rcp: return transcendental(R, A, [](double X) { return 1 / X; });
  case Intrinsic::amdgcn_rsq: return transcendental(R, A, reciprocalRoot);
  case Intrinsic::amdgcn_sqrt: return transcendental(R, A, hostSqrt);
  case Intrinsic::amdgcn_exp2: return transcendental(R, A, hostExp2);
  case Intrinsic::amdgcn_log: return transcendental(R, A, hostLog2);
  case Intrinsic::amdgcn_fdiv_fast: { FloatRules Fast = R; Fast.Flags.setApproxFunc(); return Fast.divide(A, B); }
  default: return std::nullopt;
  }
}
// clang-format on
