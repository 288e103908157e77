// Seeded inputs of a function or a shader. They sit on the edges of its code,
// and keep the promises of its attributes.

#ifndef BURNISH_EMULATOR_CHECK_SAMPLES_H
#define BURNISH_EMULATOR_CHECK_SAMPLES_H

#include "Support.h"
#include "llvm/ADT/APInt.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/FloatingPointMode.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/IR/ConstantRange.h"

namespace llvm {
class Function;
class Type;
} // namespace llvm

namespace burnish {

/// A pointer that is loaded from a fixed place behind an argument.
struct LoadedPointer {
  unsigned Parameter;
  int64_t Offset;
  llvm::Type *Type;
};

class Sampler {
public:
  Sampler(const llvm::Function &F, uint64_t Seed);

  /// \p T, or a pointer if the parameter is used as a buffer's descriptor.
  llvm::Type *typeToDraw(unsigned Parameter, llvm::Type *T) const;
  /// A scalar. Pointers of another \p Parameter or \p Row point far apart.
  llvm::APInt draw(llvm::Type *T, unsigned Parameter, unsigned Row);
  llvm::APInt pointer(unsigned AddressSpace, unsigned Region, unsigned Row);
  llvm::ArrayRef<LoadedPointer> loadedPointers() const { return Loaded; }
  /// From now on, whether numbers are small and ordinary. Real shaders take
  /// them as indices and coordinates, and get nowhere on others.
  void setTame(bool Value) { IsTame = Value; }
  uint64_t next() { return Dice.next(); }

private:
  struct Demands {
    std::optional<llvm::ConstantRange> Range;
    llvm::FPClassTest Excluded = llvm::fcNone;
    uint64_t Alignment = 1;
    bool IsDescriptor = false;
    /// An integer that becomes a pointer.
    bool IsAddress = false;
  };

  llvm::APInt inRange(const llvm::ConstantRange &Range);
  llvm::APInt realOutside(llvm::Type *T, llvm::FPClassTest Excluded);
  llvm::APInt anyBits(unsigned Width);
  llvm::APInt integer(unsigned Width);
  llvm::APInt real(llvm::Type *T);

  Random Dice;
  /// Those of the function, and the latest draws, so that inputs can be equal.
  llvm::SmallVector<llvm::APInt> Constants;
  llvm::APInt Previous;
  llvm::SmallVector<Demands> Parameters;
  llvm::SmallVector<LoadedPointer> Loaded;
  /// What fast-math flags promise of some value, which may be an argument.
  llvm::FPClassTest Unwelcome = llvm::fcNone;
  bool IsTame = false;
};

} // namespace burnish

#endif
