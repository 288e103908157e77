// Scalars as bytes of memory, and as scalars of another width.

#ifndef BURNISH_EMULATOR_IR_CELLS_H
#define BURNISH_EMULATOR_IR_CELLS_H

#include "IR/Datum.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace llvm {
class Type;
} // namespace llvm

namespace burnish {

/// One byte of a scalar.
struct Cell {
  uint8_t Byte = 0;
  Certainty State = Certainty::Known;
  /// In the first byte of an AnyNaN or a Near float, how many bytes it has.
  uint8_t FloatSize = 0;
  bool IsBfloat = false;
  /// This byte of each of a Near float's bounds.
  uint8_t Low = 0, High = 0;
};
using Cells = llvm::DenseMap<uint64_t, Cell>;

/// \p S has type \p T, which is a whole number of bytes.
llvm::SmallVector<Cell, 8> toCells(const Scalar &S, const llvm::Type *T);
Scalar fromCells(llvm::ArrayRef<Cell> Parts, const llvm::Type *T);

/// A bitcast: the bits of \p From in scalars of \p Width bits.
Datum regroup(llvm::ArrayRef<Scalar> From, unsigned Width);

/// Whether the byte at \p Address is one that is allowed. A float that is not
/// known bit for bit is judged whole, at its first byte.
bool satisfies(uint64_t Address, llvm::function_ref<Cell(uint64_t)> Expected,
               llvm::function_ref<uint8_t(uint64_t)> Actual);

} // namespace burnish

#endif
