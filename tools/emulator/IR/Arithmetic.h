// The meaning of IR instructions and intrinsics that work lane by lane.

#ifndef BURNISH_EMULATOR_IR_ARITHMETIC_H
#define BURNISH_EMULATOR_IR_ARITHMETIC_H

#include "IR/Datum.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/ArrayRef.h"

namespace llvm {
class CallBase;
class Instruction;
} // namespace llvm

namespace burnish {

constexpr auto Nearest = llvm::RoundingMode::NearestTiesToEven;

/// One lane of the result of \p I, given that lane of each operand.
Scalar evaluateLane(const llvm::Instruction &I,
                    llvm::ArrayRef<Scalar> Operands);

// The parts of evaluateLane that are about intrinsics. Operands are known.
Scalar evaluateIntegerIntrinsic(const llvm::CallBase &Call,
                                llvm::ArrayRef<Scalar> Operands);
Scalar evaluateFloatIntrinsic(const llvm::CallBase &Call,
                              llvm::ArrayRef<Scalar> Operands);

inline Scalar poisonIf(bool IsPoison, llvm::APInt Bits) {
  return {std::move(Bits), IsPoison ? Certainty::Poison : Certainty::Known};
}

/// The result of arithmetic, which may give any NaN in place of one.
inline Scalar computed(const llvm::APFloat &Value) {
  return {(Value.isNaN() ? Value.makeQuiet() : Value).bitcastToAPInt(),
          Value.isNaN() ? Certainty::AnyNaN : Certainty::Known};
}

llvm::APFloat floatOperand(const llvm::Instruction &I,
                           llvm::ArrayRef<Scalar> Operands, unsigned Index);

} // namespace burnish

#endif
