// Intrinsics on which stock GlobalISel crashes or does not finish, for some or
// all of their types.

#include "Core/IRRuleSet.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace burnish;

/// Not an intrinsic for any other instruction, or for scalable vectors.
static Intrinsic::ID fixedIntrinsicOf(const Instruction &I) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  return Call && !I.getType()->isScalableTy() ? Call->getIntrinsicID()
                                              : Intrinsic::not_intrinsic;
}

static unsigned countLanes(const Value *V) {
  return cast<FixedVectorType>(V->getType())->getNumElements();
}

/// The translator makes shuffles of two.
static bool interleavesMany(Instruction &I, const IRContext &) {
  Intrinsic::ID ID = fixedIntrinsicOf(I);
  return getInterleaveIntrinsicFactor(ID) > 2 ||
         getDeinterleaveIntrinsicFactor(ID) > 2;
}

static void interleaveWithShuffles(Instruction &I, const IRContext &) {
  IRBuilder<> B(&I);
  SmallVector<Value *> Inputs(cast<CallInst>(I).args());
  Value *Result = PoisonValue::get(I.getType());
  unsigned Lanes = countLanes(Inputs[0]);
  if (Inputs.size() > 1) {
    Result = B.CreateShuffleVector(concatenateVectors(B, Inputs),
                                   createInterleaveMask(Lanes, Inputs.size()));
  } else {
    unsigned Factor = I.getType()->getStructNumElements();
    for (unsigned Part : seq(Factor))
      Result = B.CreateInsertValue(
          Result,
          B.CreateShuffleVector(Inputs[0],
                                createStrideMask(Part, Factor, Lanes / Factor)),
          Part);
  }
  replaceAndErase(I, Result);
}

static bool sumsPartly(Instruction &I, const IRContext &) {
  return fixedIntrinsicOf(I) == Intrinsic::vector_partial_reduce_add &&
         isa<FixedVectorType>(I.getOperand(1)->getType()) &&
         I.getOperand(1)->getType()->getScalarType() ==
             I.getType()->getScalarType();
}

static void sumSubvectors(Instruction &I, const IRContext &) {
  IRBuilder<> B(&I);
  Value *Sum = I.getOperand(0), *Terms = I.getOperand(1);
  unsigned Lanes = countLanes(Sum);
  for (unsigned First = 0; First < countLanes(Terms); First += Lanes)
    Sum = B.CreateAdd(Sum, B.CreateShuffleVector(
                               Terms, createSequentialMask(First, Lanes, 0)));
  replaceAndErase(I, Sum);
}

/// \p Call with the result \p Ty, and with \p Convert applied to each argument
/// that has the type of the old result.
static Value *callRetyped(IRBuilderBase &B, CallInst &Call, Type *Ty,
                          function_ref<Value *(Value *)> Convert) {
  auto Arguments = map_to_vector(Call.args(), [&](Value *Argument) {
    return Argument->getType() == Call.getType() ? Convert(Argument) : Argument;
  });
  CallInst *New = B.CreateIntrinsic(Ty, Call.getIntrinsicID(), Arguments);
  New->copyMetadata(Call);
  New->dropPoisonGeneratingMetadata();
  New->setMetadata(LLVMContext::MD_fpmath, nullptr);
  return New;
}

static bool exchangesPointerInBuffer(Instruction &I, const IRContext &) {
  Intrinsic::ID ID = fixedIntrinsicOf(I);
  return ID && I.getType()->isPointerTy() &&
         I.getDataLayout().getTypeSizeInBits(I.getType()) <= 64 &&
         Intrinsic::getBaseName(ID).ends_with(".buffer.atomic.swap");
}

static void exchangeInteger(Instruction &I, const IRContext &) {
  IRBuilder<> B(&I);
  Type *Bits = I.getDataLayout().getIntPtrType(I.getType());
  Value *Old = callRetyped(B, cast<CallInst>(I), Bits, [&](Value *Pointer) {
    return B.CreatePtrToInt(Pointer, Bits);
  });
  replaceAndErase(I, B.CreateIntToPtr(Old, I.getType()));
}

static bool movesOddValueAcrossLanes(Instruction &I, const IRContext &) {
  using namespace Intrinsic;
  ID Operation = fixedIntrinsicOf(I);
  if (!is_contained({amdgcn_readlane, amdgcn_readfirstlane, amdgcn_writelane,
                     amdgcn_permlane16, amdgcn_permlanex16, amdgcn_permlane64,
                     amdgcn_update_dpp, amdgcn_set_inactive,
                     amdgcn_wave_shuffle},
                    Operation))
    return false;
  // None for pointers and aggregates.
  Type *Ty = I.getType();
  uint64_t Bits = Ty->getPrimitiveSizeInBits();
  if (Bits <= 1)
    return false;
  return Operation == amdgcn_wave_shuffle
             ? Bits != 32
             : (Bits > 32 && Bits % 32) ||
                   (Ty->isVectorTy() && Ty->getScalarSizeInBits() < 16);
}

static void moveWordsAcrossLanes(Instruction &I, const IRContext &) {
  IRBuilder<> B(&I);
  unsigned Size = I.getType()->getPrimitiveSizeInBits();
  unsigned Count = divideCeil(Size, 32);
  Type *Bits = B.getIntNTy(Size), *Padded = B.getIntNTy(32 * Count);
  auto *Words = FixedVectorType::get(B.getInt32Ty(), Count);
  Value *Result = PoisonValue::get(Words);
  for (unsigned Word : seq(Count)) {
    auto Extract = [&](Value *X) {
      // One poison element must not spoil the others.
      X = B.CreateZExt(B.CreateBitCast(B.CreateFreeze(X), Bits), Padded);
      return B.CreateExtractElement(B.CreateBitCast(X, Words), Word);
    };
    Result = B.CreateInsertElement(
        Result, callRetyped(B, cast<CallInst>(I), B.getInt32Ty(), Extract),
        Word);
  }
  Result = B.CreateTrunc(B.CreateBitCast(Result, Padded), Bits);
  replaceAndErase(I, B.CreateBitCast(Result, I.getType()));
}

static constexpr IRRule RareIntrinsicRules[] = {
    {"interleaving_to_shuffles", interleavesMany, interleaveWithShuffles},
    {"partial_sum_to_sums", sumsPartly, sumSubvectors},
    {"buffer_pointer_exchange_to_integer", exchangesPointerInBuffer,
     exchangeInteger},
    {"odd_lane_operation_to_words", movesOddValueAcrossLanes,
     moveWordsAcrossLanes},
};

static const RegisterPass<IRRulesPass<RareIntrinsicRules>>
    RegisterRareIntrinsics("burnish-rare-intrinsics",
                           "Burnish rare intrinsics");
