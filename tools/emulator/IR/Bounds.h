// Arithmetic on floats that are only known to lie between two values.

#ifndef BURNISH_EMULATOR_IR_BOUNDS_H
#define BURNISH_EMULATOR_IR_BOUNDS_H

#include "IR/Datum.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace burnish {

constexpr auto Nearest = llvm::RoundingMode::NearestTiesToEven;

/// Orders floats by their bits, with -0 below +0 and NaNs at both ends.
int64_t rankOfFloat(uint64_t Bits, unsigned Width);

/// The result of arithmetic, which may give any NaN in place of one.
inline Scalar computed(const llvm::APFloat &Value) {
  return {(Value.isNaN() ? Value.makeQuiet() : Value).bitcastToAPInt(),
          Value.isNaN() ? Certainty::AnyNaN : Certainty::Known};
}
inline Scalar opened(const Scalar &S) {
  return {S.Bits, std::max(S.State, Certainty::Open)};
}

/// Scalars of one float format. What is Open or a NaN stays as it is.
class FloatBounds {
public:
  explicit FloatBounds(const llvm::fltSemantics &Format) : Format(Format) {}

  llvm::APFloat value(const Scalar &S) const { return {Format, S.Bits}; }
  double real(const Scalar &S) const { return value(S).convertToDouble(); }
  Scalar fromReal(double Value, llvm::RoundingMode Mode = Nearest) const;
  double least(const Scalar &S) const;
  double greatest(const Scalar &S) const;
  double greatestMagnitude(const Scalar &S) const;
  double leastMagnitude(const Scalar &S) const;
  /// Half the distance from 1 to the next float.
  double roundoff() const;
  /// The classes that \p S may be in.
  llvm::FPClassTest classes(const Scalar &S) const;

  /// Either of the two, or what lies between them.
  Scalar either(const Scalar &A, const Scalar &B) const;
  /// Also the next \p Above floats away from zero, and \p Below towards it.
  Scalar widenBySteps(const Scalar &S, uint64_t Below, uint64_t Above) const;
  Scalar widenBy(const Scalar &S, double Error) const;
  Scalar withEitherZero(const Scalar &S) const;
  /// Also the zero that a denormal is flushed to.
  Scalar withFlushed(const Scalar &S) const;

  const llvm::fltSemantics &Format;

private:
  Scalar between(const Scalar &S, int64_t Low, int64_t High) const;
};

/// The range of \p Exactly, which has to be monotonic in each operand on either
/// side of zero. It gives a float of \p Format, or an integer if that is null.
Scalar overCorners(llvm::ArrayRef<Scalar> Operands,
                   const llvm::fltSemantics *Format,
                   llvm::function_ref<Scalar(llvm::ArrayRef<Scalar>)> Exactly);

} // namespace burnish

#endif
