// How the scalars of a type lie in a Datum and in memory.

#ifndef BURNISH_EMULATOR_EVALUATOR_ENCODING_H
#define BURNISH_EMULATOR_EVALUATOR_ENCODING_H

#include "IR/Cells.h"
#include "llvm/IR/DataLayout.h"

namespace burnish {

/// Calls \p Visit with the type and byte offset of each scalar in \p T.
void forEachScalar(llvm::Type *T, const llvm::DataLayout &Layout,
                   llvm::function_ref<void(llvm::Type *, uint64_t)> Visit,
                   uint64_t Offset = 0);

/// A value of type \p T whose bits are zero.
Datum filled(llvm::Type *T, const llvm::DataLayout &Layout,
             Certainty State = Certainty::Known);

class Encoding {
public:
  Encoding(llvm::Type *T, const llvm::DataLayout &Layout);

  uint64_t size() const { return Size; }
  /// Gives \p Write each run of bytes with its offset. Padding has none.
  void encode(llvm::ArrayRef<Scalar> Value,
              llvm::function_ref<void(uint64_t, llvm::ArrayRef<Cell>)> Write,
              bool IsVariable) const;
  void decode(llvm::ArrayRef<Cell> Bytes,
              llvm::MutableArrayRef<Scalar> Value) const;

private:
  /// A scalar, or a vector whose elements are not whole bytes.
  struct Part {
    llvm::Type *Element;
    uint64_t Offset;
    unsigned Width, Count;
  };
  void add(llvm::Type *T, const llvm::DataLayout &Layout, uint64_t Offset);

  llvm::SmallVector<Part, 1> Parts;
  uint64_t Size;
};

} // namespace burnish

#endif
