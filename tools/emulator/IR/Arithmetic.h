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

/// Whether evaluateOperation is the one to ask about \p Call. It throws
/// Unsupported for an intrinsic that it does not know.
bool isLaneWise(const llvm::CallBase &Call);

/// The result of \p I in one work-item. A call's operands are its arguments.
Datum evaluateOperation(const llvm::Instruction &I,
                        llvm::ArrayRef<Datum> Operands);

/// One element of the result of \p I, given that element of each operand.
Scalar evaluateLane(const llvm::Instruction &I,
                    llvm::ArrayRef<Scalar> Operands);

/// Applies nofpclass and the fast-math flags to the value of an argument, a phi
/// or a call, or to what a `ret` returns.
void applyFloatPromises(const llvm::Value &V, Datum &D);

} // namespace burnish

#endif
