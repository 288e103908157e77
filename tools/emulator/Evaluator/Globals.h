// The values of constants, and the variables and functions that they name.

#ifndef BURNISH_EMULATOR_EVALUATOR_GLOBALS_H
#define BURNISH_EMULATOR_EVALUATOR_GLOBALS_H

#include "Evaluator/Pointers.h"
#include <map>

namespace llvm {
class Constant;
class Function;
class GlobalObject;
class GlobalVariable;
} // namespace llvm

namespace burnish {

class Globals {
public:
  explicit Globals(const llvm::Function &Entry);

  Datum valueOf(const llvm::Constant &C);
  AddressMap addressMap(const Objects &Private) const {
    return {Places, SharedPlaces, Private, HighBits};
  }
  /// Null if no function lies there.
  const llvm::Function *functionAt(uint64_t Address) const {
    return Functions.lookup(Address);
  }
  /// What a byte of a variable holds at the start.
  Cell initialCell(uint64_t Address) const;
  bool isConstant(uint64_t Address) const;

private:
  struct Variable {
    std::vector<Cell> Bytes;
    bool IsConstant = false;
  };

  uint64_t addressOf(const llvm::GlobalObject &G);
  uint64_t placeShared(const llvm::GlobalVariable &G);
  Datum expression(const llvm::Constant &C);

  const llvm::DataLayout &Layout;
  uint64_t HighBits;
  Objects Places, SharedPlaces;
  uint64_t DynamicShared = 0;
  uint64_t SharedSize;
  llvm::DenseMap<const llvm::GlobalObject *, uint64_t> Addresses;
  llvm::DenseMap<uint64_t, const llvm::Function *> Functions;
  std::map<uint32_t, Variable> Variables;
};

} // namespace burnish

#endif
