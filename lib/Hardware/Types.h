// The types of generic registers, as the rules see them: an integer and a float
// of one size are the same. With LLVM 23, Legalizer/Typing.cpp sees to that.

#ifndef BURNISH_HARDWARE_TYPES_H
#define BURNISH_HARDWARE_TYPES_H

#include "llvm/CodeGenTypes/LowLevelType.h"

namespace burnish {

/// Also for bits that are only moved.
constexpr llvm::LLT integerType(unsigned Bits) {
  return llvm::LLT::scalar(Bits);
}
/// The IEEE format of that size.
constexpr llvm::LLT floatType(unsigned Bits) { return llvm::LLT::scalar(Bits); }

constexpr llvm::LLT I1 = integerType(1), I16 = integerType(16),
                    I32 = integerType(32), I64 = integerType(64);
constexpr llvm::LLT F32 = floatType(32);

/// Equals an integer or a float of that size. Nothing can be built with it.
struct AnyScalar {
  unsigned Bits;
};
constexpr AnyScalar S1{1}, S16{16}, S32{32}, S64{64};

constexpr bool operator==(llvm::LLT Ty, AnyScalar Wanted) {
  return Ty.isScalar() && Ty.getScalarSizeInBits() == Wanted.Bits;
}
constexpr bool operator!=(llvm::LLT Ty, AnyScalar Wanted) {
  return !(Ty == Wanted);
}

/// The same for a vector of such elements.
struct AnyVector {
  unsigned Elements, Bits;
};

constexpr bool operator==(llvm::LLT Ty, AnyVector Wanted) {
  return Ty.isFixedVector() && Ty.getNumElements() == Wanted.Elements &&
         Ty.getElementType() == AnyScalar{Wanted.Bits};
}
constexpr bool operator!=(llvm::LLT Ty, AnyVector Wanted) {
  return !(Ty == Wanted);
}

} // namespace burnish

#endif
