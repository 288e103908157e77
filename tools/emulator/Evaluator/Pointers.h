// The evaluator's pointers: where they step and point.

#ifndef BURNISH_EMULATOR_EVALUATOR_POINTERS_H
#define BURNISH_EMULATOR_EVALUATOR_POINTERS_H

#include "Evaluator/Objects.h"

namespace llvm {
class DataLayout;
class GEPOperator;
class Operator;
} // namespace llvm

namespace burnish {

/// Where global variables and functions lie.
constexpr uint64_t GlobalVariables = 0x6f00'0000'0000;

/// Whether machine code keeps what lies there at an address of its own.
bool isVariable(uint64_t Address);
bool isVariablePointer(const Scalar &S, const llvm::Type *T);

/// The objects that a work-item can point at.
struct AddressMap {
  const Objects &Globals, &Shared, &Private;
  /// The high half of a 32-bit pointer to constants.
  uint64_t HighBits;

  uint64_t toFlat(uint64_t Pointer, unsigned AddressSpace) const;
  /// Whether an inbounds step may lead from one flat address to the other.
  bool staysInBounds(uint64_t From, uint64_t To) const;
  /// An addrspacecast, ptrtoint or inttoptr of one pointer.
  Scalar cast(const llvm::Operator &Cast, Scalar S, unsigned Width) const;
};

/// A getelementptr whose strides have been worked out.
class PointerStep {
public:
  PointerStep(const llvm::GEPOperator &Step, const llvm::DataLayout &Layout);

  Scalar apply(const AddressMap &Map,
               llvm::function_ref<const Scalar &(unsigned)> Operand) const;

private:
  struct Term {
    uint64_t Size;
    bool IsField; ///< Then the size is the offset.
  };
  llvm::SmallVector<Term, 2> Terms;
  unsigned AddressSpace, IndexWidth;
  bool IsInBounds, HasNoSignedWrap, HasNoUnsignedWrap;
};

} // namespace burnish

#endif
