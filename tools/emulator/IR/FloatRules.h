// The freedom that flags, attributes and the denormal mode give an instruction.

#ifndef BURNISH_EMULATOR_IR_FLOATRULES_H
#define BURNISH_EMULATOR_IR_FLOATRULES_H

#include "IR/Bounds.h"
#include "llvm/IR/FMF.h"

namespace llvm {
class Instruction;
class Type;
} // namespace llvm

namespace burnish {

/// Float arithmetic on the scalars of one type, as one instruction may do it.
class FloatRules : public FloatBounds {
public:
  FloatRules(const llvm::Instruction &I, const llvm::Type *T);

  /// What the flags make of an operand or a result that is only moved.
  Scalar promised(const Scalar &S) const;
  /// What the denormal mode makes of one of arithmetic.
  Scalar flushed(const Scalar &S) const;

  Scalar convert(const Scalar &S, const FloatBounds &From) const;
  Scalar add(const Scalar &A, const Scalar &B) const;
  Scalar multiply(const Scalar &A, const Scalar &B) const;
  Scalar fusedMultiplyAdd(llvm::ArrayRef<Scalar> Operands) const;
  /// Fused or not.
  Scalar multiplyAdd(llvm::ArrayRef<Scalar> Operands) const;
  Scalar divide(const Scalar &A, const Scalar &B) const;
  /// \p Value, give or take \p Ulps units in the last place.
  Scalar approximately(double Value, double Ulps) const;

  llvm::FastMathFlags Flags;
  llvm::DenormalMode Denormals;
  /// The error in ULPs that !fpmath allows.
  float Accuracy = 0;

private:
  template <typename Operation>
  Scalar rounded(llvm::ArrayRef<Scalar> Operands, Operation Apply) const;
  Scalar multiplyByReciprocal(const Scalar &A, const Scalar &B) const;
};

// Under reassoc. These widen \p Result, which came of \p A and \p B, by what
// another order of the operations that led to it could change.
Scalar regroupedSum(const FloatRules &R, const Scalar &Result, const Scalar &A,
                    const Scalar &B);
Scalar regroupedProduct(const FloatRules &R, const Scalar &Result,
                        const Scalar &A, const Scalar &B, bool Divides);

} // namespace burnish

#endif
