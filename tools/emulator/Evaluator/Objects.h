// Where the evaluator keeps variables, which machine code keeps elsewhere.

#ifndef BURNISH_EMULATOR_EVALUATOR_OBJECTS_H
#define BURNISH_EMULATOR_EVALUATOR_OBJECTS_H

#include "IR/Cells.h"
#include <vector>

namespace burnish {

/// Objects far apart in 32 bits of addresses, so that a stray pointer misses.
class Objects {
public:
  struct Object {
    uint32_t Start = 0; ///< Zero if there is none.
    uint32_t Size = 0;
  };

  uint32_t add(uint64_t Size);
  void remove(uint32_t Start);
  /// The object that \p Offset points into or just past.
  Object find(uint32_t Offset) const;

private:
  std::vector<Object> Slots;
  unsigned Next = 1;
};

/// The allocas of a wave. Each lane has contents of its own.
class PrivateMemory {
public:
  uint32_t push(uint64_t Size);
  size_t depth() const { return Starts.size(); }
  void popTo(size_t Depth);

  const Objects &objects() const { return Places; }
  /// From \p Offset, which is in an object, to the end of that.
  llvm::MutableArrayRef<Cell> cells(unsigned Lane, uint32_t Offset);

private:
  Objects Places;
  std::vector<uint32_t> Starts;
  llvm::DenseMap<uint32_t, std::vector<std::vector<Cell>>> Contents;
};

} // namespace burnish

#endif
