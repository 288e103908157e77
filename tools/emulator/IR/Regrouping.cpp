// The error that reassoc allows.
//
// In whatever order N terms are added, the sum is off by at most N - 1
// roundings of the sum of their magnitudes. So a result remembers both, and
// each step adds its share of that bound. Cancellation does not shrink it.

#include "IR/FloatRules.h"
#include <cmath>

using namespace burnish;
using namespace llvm;

/// An operand that is used twice counts twice, so the count has to be capped.
constexpr int MaxTerms = 16;
constexpr int MaxExponent = 9999;

static int exponentOf(double Magnitude) {
  return Magnitude == 0
             ? 0
             : int(std::lround(std::fmin(std::log2(Magnitude), MaxExponent)));
}

/// Also counts \p Mass itself among what may be computed on the way.
static Lineage makeLineage(double Mass, int Terms, int Above, int Below) {
  int Exponent = exponentOf(Mass);
  return {Mass, int16_t(std::min(std::max(Above, Exponent), MaxExponent)),
          int16_t(std::max(std::min(Below, Exponent), -MaxExponent)),
          uint8_t(std::min(Terms, MaxTerms))};
}

static Lineage lineageOf(const FloatRules &R, const Scalar &S) {
  return S.Origin.Terms ? S.Origin
                        : makeLineage(R.greatestMagnitude(S), 1, 0, 0);
}

static Scalar regrouped(const FloatRules &R, Scalar Result,
                        const Lineage &Origin, double Error) {
  // Infinities and zero divisors may cancel, as in x / sqrt(x).
  if (Result.State == Certainty::AnyNaN)
    return opened(Result);
  if (Origin.Terms > 2) {
    if (Origin.Above + 2 > APFloat::semanticsMaxExponent(R.Format))
      return opened(Result);
    // What underflows on the way may be multiplied up again.
    int Smallest = APFloat::semanticsMinExponent(R.Format);
    if (Origin.Below - 2 < Smallest)
      Error += std::ldexp(
          R.Denormals == DenormalMode::getIEEE() ? 4 * R.roundoff() : 2,
          Smallest + Origin.Above + 1);
    Result = R.flushed(R.withEitherZero(R.widenBy(Result, Error)));
  }
  Result.Origin = Origin;
  return Result;
}

Scalar burnish::regroupedSum(const FloatRules &R, const Scalar &Result,
                             const Scalar &A, const Scalar &B) {
  Lineage X = lineageOf(R, A), Y = lineageOf(R, B);
  return regrouped(R, Result,
                   makeLineage(X.Mass + Y.Mass, X.Terms + Y.Terms,
                               std::max(X.Above, Y.Above),
                               std::min(X.Below, Y.Below)),
                   2 * R.roundoff() * (X.Terms * Y.Mass + Y.Terms * X.Mass));
}

Scalar burnish::regroupedProduct(const FloatRules &R, const Scalar &Result,
                                 const Scalar &A, const Scalar &B,
                                 bool Divides) {
  Lineage X = lineageOf(R, A), Y = lineageOf(R, B);
  if (Divides)
    Y = makeLineage(1 / R.leastMagnitude(B), Y.Terms, -Y.Below, -Y.Above);
  return regrouped(R, Result,
                   makeLineage(X.Mass * Y.Mass, X.Terms + Y.Terms,
                               X.Above + Y.Above, X.Below + Y.Below),
                   4 * R.roundoff() * X.Mass * Y.Mass);
}
