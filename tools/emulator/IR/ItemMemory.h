// Memory as one work-item of an evaluated function sees it.

#ifndef BURNISH_EMULATOR_IR_ITEMMEMORY_H
#define BURNISH_EMULATOR_IR_ITEMMEMORY_H

#include "Evaluator/Encoding.h"
#include "IR/Cells.h"
#include "Memory.h"
#include "llvm/IR/DataLayout.h"

namespace burnish {

class ItemMemory {
public:
  ItemMemory(const InitialMemory &Initial, const llvm::DataLayout &Layout)
      : Initial(Initial), Layout(Layout) {}

  /// Makes a variable, and gives its address in \p AddressSpace.
  uint64_t allocate(unsigned AddressSpace, uint64_t Size);
  /// Whether machine code keeps what lies there at an address of its own.
  static bool isVariable(uint64_t Address);
  static uint64_t toFlat(uint64_t Pointer, unsigned AddressSpace);
  /// Whether an inbounds step may lead from one flat address to the other.
  bool staysInBounds(uint64_t From, uint64_t To) const;

  Datum load(uint64_t Address, llvm::Type *T);
  void store(uint64_t Address, llvm::Type *T, const Datum &Value);

  const Cells &stores() const { return Stored; }
  /// The bytes that were read before this work-item had written them.
  llvm::ArrayRef<uint64_t> firstReads() const { return FirstReads; }

private:
  void checkBounds(uint64_t Address, uint64_t Size) const;
  Scalar loadScalar(uint64_t Address, llvm::Type *T);

  const InitialMemory &Initial;
  const llvm::DataLayout &Layout;
  Cells Stored;
  llvm::SmallVector<uint64_t, 64> FirstReads;
  llvm::SmallVector<uint64_t, 4> VariableSizes;
};

} // namespace burnish

#endif
