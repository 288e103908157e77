#include "IR/Signature.h"
#include "IR/Chains.h"
#include "Support.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/Function.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace burnish;
using namespace llvm;

constexpr unsigned SlotAlignment = 16;
constexpr unsigned MaxValueSize = 4096;
/// What a scratch pointer points to, unless it promises more.
constexpr uint64_t DefaultBlockSize = 256;

bool burnish::isShader(const Function &F) {
  return !isCallableCC(F.getCallingConv()) && !F.hasKernelCallingConv() &&
         F.getCallingConv() != CallingConv::AMDGPU_Gfx_WholeWave;
}

static bool canBeSampled(Type *T) {
  if (T->isPointerTy())
    return T->getPointerAddressSpace() != AMDGPUAS::REGION_ADDRESS &&
           T->getPointerAddressSpace() <= AMDGPUAS::BUFFER_RESOURCE;
  // These are passed as a vector of descriptors and one of offsets.
  if (T->isVectorTy() && T->isPtrOrPtrVectorTy() &&
      T->getPointerAddressSpace() == AMDGPUAS::BUFFER_FAT_POINTER)
    return false;
  if (T->isAggregateType() || isa<FixedVectorType>(T))
    return T->isSized() && all_of(T->subtypes(), canBeSampled);
  return T->isIntegerTy() || T->isHalfTy() || T->isBFloatTy() ||
         T->isFloatTy() || T->isDoubleTy();
}

/// Integers pass through memory in whole bytes, so that no bit is left open.
static Type *inMemory(Type *T) {
  if (auto *Struct = dyn_cast<StructType>(T))
    return StructType::get(T->getContext(),
                           map_to_vector(Struct->elements(), inMemory),
                           Struct->isPacked());
  if (auto *Array = dyn_cast<ArrayType>(T))
    return ArrayType::get(inMemory(Array->getElementType()),
                          Array->getNumElements());
  if (!T->isIntOrIntVectorTy())
    return T;
  return T->getWithNewBitWidth(alignTo(T->getScalarSizeInBits(), 8));
}

static bool pointsToCallersScratch(const Argument &A) {
  return A.getType()->isPointerTy() && !isShader(*A.getParent()) &&
         A.getType()->getPointerAddressSpace() == AMDGPUAS::PRIVATE_ADDRESS;
}

static Type *pointeeType(const Argument &A) {
  Type *T = A.getPointeeInMemoryValueType();
  const DataLayout &Layout = A.getParent()->getDataLayout();
  if (T && canBeSampled(T) &&
      Layout.getTypeAllocSize(T) == Layout.getTypeAllocSize(inMemory(T)))
    return inMemory(T);
  uint64_t Size = T ? uint64_t(Layout.getTypeAllocSize(T))
                    : std::max(DefaultBlockSize, A.getDereferenceableBytes());
  unsigned Unit = Size % 4 ? 1 : 4;
  return ArrayType::get(Type::getIntNTy(A.getContext(), 8 * Unit), Size / Unit);
}

Signature::Signature(const Function &F) {
  const DataLayout &Layout = F.getDataLayout();
  auto Reserve = [&](unsigned &Size, Type *T) {
    if (!canBeSampled(T) || Layout.getTypeAllocSize(T) > MaxValueSize) {
      std::string Text;
      raw_string_ostream(Text) << "cannot pass or compare the type " << *T;
      throw Unsupported(Text);
    }
    return std::exchange(
        Size, Size + alignTo(Layout.getTypeAllocSize(T), SlotAlignment));
  };
  if (Type *T = F.getReturnType(); !T->isVoidTy()) {
    bool IsExtended = F.hasRetAttribute(Attribute::SExt) ||
                      F.hasRetAttribute(Attribute::ZExt);
    Result = IsExtended && T->isIntegerTy()
                 ? T->getWithNewBitWidth(alignTo(T->getIntegerBitWidth(), 32))
                 : inMemory(T);
  }
  if (Type *Handed = handedType(F))
    Result = inMemory(Handed);
  if (Result)
    Reserve(ResultSize, Result);
  for (const Argument &A : F.args()) {
    bool IsBlock = pointsToCallersScratch(A);
    Type *T = IsBlock ? pointeeType(A) : inMemory(A.getType());
    Parameter P{A.hasName() ? A.getName().str() : std::to_string(A.getArgNo()),
                T, Reserve(RowSize, T), std::nullopt};
    if (IsBlock) {
      Align Natural = A.hasByValAttr()
                          ? Layout.getABITypeAlign(A.getParamByValType())
                          : Align(SlotAlignment);
      Align Alignment = std::max(A.getParamAlign().value_or(Natural), Align(4));
      if (Alignment.value() > MaxValueSize)
        throw Unsupported("cannot align the argument %" + P.Name);
      P.Pointee = {unsigned(Layout.getTypeAllocSize(T)),
                   unsigned(Alignment.value()), A.hasByValAttr(), std::nullopt};
      if (!A.hasByValAttr() && !A.hasAttribute(Attribute::DeadOnReturn))
        P.Pointee->ResultOffset = Reserve(ResultSize, T);
    } else if (A.hasByValAttr()) {
      throw Unsupported("cannot pass %" + P.Name + " by value");
    }
    Parameters.push_back(std::move(P));
  }
  RowSize = std::max(RowSize, SlotAlignment);
}
