// The meaning of IR instructions and intrinsics that only compute, and that
// involve no other work-item.

#ifndef BURNISH_EMULATOR_IR_ARITHMETIC_H
#define BURNISH_EMULATOR_IR_ARITHMETIC_H

#include "IR/Bounds.h"

namespace llvm {
class CallBase;
class Instruction;
class Value;
} // namespace llvm

namespace burnish {

inline Scalar poisonIf(bool IsPoison, llvm::APInt Bits) {
  return {std::move(Bits), IsPoison ? Certainty::Poison : Certainty::Known};
}

/// Whether one of the two functions below is the one to ask about \p Call.
bool isLaneWise(const llvm::CallBase &Call);
/// Whether that is the first.
bool isElementWise(const llvm::CallBase &Call);

/// One element of the result of \p I, given that element of each operand.
/// Throws Unsupported for an intrinsic that is not known, as does the next.
Scalar evaluateLane(const llvm::Instruction &I,
                    llvm::ArrayRef<Scalar> Operands);

/// The result of an intrinsic that takes or gives several scalars at once, such
/// as a reduction, a dot product or frexp.
Datum evaluateAcrossElements(const llvm::CallBase &Call,
                             llvm::ArrayRef<Datum> Operands);

/// Applies the fast-math flags of a phi or a call to its value.
void applyFloatPromises(const llvm::Value &V, Datum &D);

} // namespace burnish

#endif
