// One spelling for what LLVM 22 and 23 spell differently in IR.

#ifndef BURNISH_COMPAT_IR_H
#define BURNISH_COMPAT_IR_H

#include "Compat/Version.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Intrinsics.h"

namespace burnish {

#if LLVM_VERSION_MAJOR == 22
/// A branch with a condition, and one without.
struct CondBrInst : llvm::BranchInst {
  static bool classof(const llvm::Value *V) {
    const auto *Branch = llvm::dyn_cast<BranchInst>(V);
    return Branch && Branch->isConditional();
  }
};
struct UncondBrInst : llvm::BranchInst {
  static bool classof(const llvm::Value *V) {
    const auto *Branch = llvm::dyn_cast<BranchInst>(V);
    return Branch && !Branch->isConditional();
  }
};
#else
using llvm::CondBrInst;
using llvm::UncondBrInst;
#endif

/// CreateIntrinsic, which never folds the call.
template <typename Builder>
llvm::CallInst *buildCall(Builder &B, llvm::Type *Result,
                          llvm::Intrinsic::ID ID,
                          llvm::ArrayRef<llvm::Value *> Arguments) {
#if LLVM_VERSION_MAJOR == 22
  return B.CreateIntrinsic(Result, ID, Arguments);
#else
  return B.CreateIntrinsicWithoutFolding(Result, ID, Arguments);
#endif
}

/// Whether the intrinsic has a form of type \p Ty, and its overloaded types.
inline bool findOverloads(llvm::Intrinsic::ID ID, llvm::FunctionType *Ty,
                          llvm::SmallVectorImpl<llvm::Type *> &Overloads) {
#if LLVM_VERSION_MAJOR == 22
  return llvm::Intrinsic::getIntrinsicSignature(ID, Ty, Overloads);
#else
  return llvm::Intrinsic::isSignatureValid(ID, Ty, Overloads);
#endif
}

/// An entry of an intrinsic's signature that is an overloaded type, or matches
/// one.
struct Overload {
  unsigned Number;
  bool AsksForFloats;
};

using SignatureEntry = llvm::Intrinsic::IITDescriptor;

#if LLVM_VERSION_MAJOR == 22
constexpr auto SameVectorWidth = SignatureEntry::SameVecWidthArgument;

inline std::optional<Overload> overloadOf(const SignatureEntry &E) {
  if (E.Kind != SignatureEntry::Argument)
    return std::nullopt;
  return {{E.getArgumentNumber(),
           E.getArgumentKind() == SignatureEntry::AK_AnyFloat}};
}
#else
constexpr auto SameVectorWidth = SignatureEntry::SameVecWidth;

inline std::optional<Overload> overloadOf(const SignatureEntry &E) {
  if (E.Kind == SignatureEntry::Match)
    return {{E.getOverloadIndex(), false}};
  if (E.Kind != SignatureEntry::Overloaded)
    return std::nullopt;
  return {{E.getOverloadIndex(),
           E.getOverloadConstraints().second == SignatureEntry::EC_Float}};
}
#endif

/// For the uniformity analyses of IR and of MIR.
template <typename Analysis, typename Value>
bool isDivergentAtDef(const Analysis &Info, Value V) {
#if LLVM_VERSION_MAJOR == 22
  return Info.isDivergent(V);
#else
  return Info.isDivergentAtDef(V);
#endif
}

template <typename Analysis>
bool isDivergentAtUse(const Analysis &Info, const llvm::Use &U) {
#if LLVM_VERSION_MAJOR == 22
  return Info.isDivergentUse(U);
#else
  return Info.isDivergentAtUse(U);
#endif
}

} // namespace burnish

#endif
