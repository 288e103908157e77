// Seeded inputs of a plain function, drawn to sit on the edges of its code.

#ifndef BURNISH_EMULATOR_CHECK_SAMPLES_H
#define BURNISH_EMULATOR_CHECK_SAMPLES_H

#include "Support.h"
#include "llvm/ADT/APInt.h"
#include "llvm/ADT/SmallVector.h"

namespace llvm {
class Function;
class Type;
} // namespace llvm

namespace burnish {

class Sampler {
public:
  Sampler(const llvm::Function &F, uint64_t Seed);

  /// A scalar. Pointers with another \p Region or \p Row point far apart.
  llvm::APInt draw(llvm::Type *T, unsigned Region, unsigned Row);
  uint64_t next() { return Dice.next(); }

private:
  llvm::APInt anyBits(unsigned Width);
  llvm::APInt integer(unsigned Width);
  llvm::APInt real(llvm::Type *T);
  llvm::APInt pointer(unsigned AddressSpace, unsigned Region, unsigned Row);

  Random Dice;
  /// Those of the function, and the latest draws, so that inputs can be equal.
  llvm::SmallVector<llvm::APInt> Constants;
  llvm::APInt Previous;
};

} // namespace burnish

#endif
