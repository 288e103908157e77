// The parts of evaluateLane that are about floats and intrinsics.

#ifndef BURNISH_EMULATOR_IR_OPERATIONS_H
#define BURNISH_EMULATOR_IR_OPERATIONS_H

#include "IR/Arithmetic.h"
#include "IR/FloatRules.h"
#include "llvm/IR/Intrinsics.h"
#include <optional>

namespace burnish {

Scalar evaluateIntegerIntrinsic(const llvm::CallBase &Call,
                                llvm::ArrayRef<Scalar> Operands);

// \p R is for the type of the first operand.
Scalar evaluateFloatInstruction(const llvm::Instruction &I, const FloatRules &R,
                                llvm::ArrayRef<Scalar> Operands);
Scalar evaluateFloatIntrinsic(const llvm::CallBase &Call, const FloatRules &R,
                              llvm::ArrayRef<Scalar> Operands);
std::optional<Scalar> evaluateMonotonic(llvm::Intrinsic::ID Id,
                                        const FloatRules &R,
                                        llvm::ArrayRef<Scalar> Operands);
std::optional<Scalar> evaluateApproximation(llvm::Intrinsic::ID Id,
                                            const FloatRules &R,
                                            llvm::ArrayRef<Scalar> Operands);

/// An intrinsic that means one instruction of the interpreter's table. Throws
/// Unsupported for any other.
Scalar evaluateAsInstruction(const llvm::CallBase &Call,
                             llvm::ArrayRef<Scalar> Operands);
/// The result and the flag of an instruction of that table.
Datum runInstruction(llvm::StringRef Mnemonic, llvm::ArrayRef<Scalar> Operands);

} // namespace burnish

#endif
