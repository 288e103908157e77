// The types of IR that hold a buffer's descriptor and an offset into it.

#ifndef BURNISH_HARDWARE_FATPOINTERS_H
#define BURNISH_HARDWARE_FATPOINTERS_H

#include "llvm/IR/DataLayout.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

namespace burnish {

inline bool isFatPointer(const llvm::Type *Ty) {
  return Ty->isPtrOrPtrVectorTy() &&
         Ty->getPointerAddressSpace() == llvm::AMDGPUAS::BUFFER_FAT_POINTER;
}

inline bool holdsFatPointer(const llvm::Type *Ty) {
  return isFatPointer(Ty) || llvm::any_of(Ty->subtypes(), holdsFatPointer);
}

/// Keeps the size of \p Slot, but not its type.
inline void allocateInBytes(llvm::AllocaInst &Slot) {
  Slot.setAllocatedType(llvm::ArrayType::get(
      llvm::Type::getInt8Ty(Slot.getContext()),
      Slot.getDataLayout().getTypeAllocSize(Slot.getAllocatedType())));
}

} // namespace burnish

#endif
