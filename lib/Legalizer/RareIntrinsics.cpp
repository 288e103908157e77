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
  CallInst *New = buildCall(B, Ty, Call.getIntrinsicID(), Arguments);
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
                     amdgcn_update_dpp, amdgcn_mov_dpp8, amdgcn_set_inactive,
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

/// LLVM 22 has no numbers for some of these.
static bool isOneOf(const Instruction &I, ArrayRef<StringRef> Names) {
  Intrinsic::ID ID = fixedIntrinsicOf(I);
  return ID && is_contained(Names, Intrinsic::getBaseName(ID));
}

static bool dividesUnderMask(Instruction &I, const IRContext &) {
  return isOneOf(I, {"llvm.masked.sdiv", "llvm.masked.udiv", "llvm.masked.srem",
                     "llvm.masked.urem"});
}

static void divideEveryLane(Instruction &I, const IRContext &) {
  IRBuilder<> B(&I);
  auto Opcode = isOneOf(I, {"llvm.masked.sdiv"})   ? Instruction::SDiv
                : isOneOf(I, {"llvm.masked.udiv"}) ? Instruction::UDiv
                : isOneOf(I, {"llvm.masked.srem"}) ? Instruction::SRem
                                                   : Instruction::URem;
  Value *Divisor = B.CreateSelect(I.getOperand(2), I.getOperand(1),
                                  ConstantInt::get(I.getType(), 1));
  replaceAndErase(I, B.CreateBinOp(Opcode, I.getOperand(0), Divisor));
}

static bool movesBitsByMask(Instruction &I, const IRContext &) {
  return isOneOf(I, {"llvm.pext", "llvm.pdep"});
}

/// To pack the bits of \p Mask, each goes down by the number of zeros below it.
/// Entry k has those for which that number has bit k, as they lie by then.
static SmallVector<Value *> buildMovingBits(IRBuilderBase &B, Value *Mask) {
  unsigned Bits = Mask->getType()->getScalarSizeInBits();
  SmallVector<Value *> Moving;
  Value *Zeros = B.CreateNot(Mask);
  for (unsigned Step = 1; Step < Bits; Step *= 2) {
    Value *Parity = Zeros;
    for (unsigned Span = 1; Span < Bits; Span *= 2)
      Parity = B.CreateXor(Parity, B.CreateShl(Parity, Span));
    Moving.push_back(B.CreateAnd(Parity, Mask));
    Mask = B.CreateOr(B.CreateXor(Mask, Moving.back()),
                      B.CreateLShr(Moving.back(), Step));
    Zeros = B.CreateAnd(Zeros, B.CreateNot(Parity));
  }
  return Moving;
}

static void moveBitsInSteps(Instruction &I, const IRContext &) {
  IRBuilder<> B(&I);
  Value *X = B.CreateFreeze(I.getOperand(0));
  Value *Mask = B.CreateFreeze(I.getOperand(1));
  SmallVector<Value *> Moving = buildMovingBits(B, Mask);
  if (isOneOf(I, {"llvm.pext"})) {
    X = B.CreateAnd(X, Mask);
    for (auto [Log, Bits] : enumerate(Moving)) {
      Value *Moved = B.CreateAnd(X, Bits);
      Value *Kept = B.CreateXor(X, Moved);
      X = B.CreateOr(Kept, B.CreateLShr(Moved, 1U << Log));
    }
  } else {
    for (unsigned Log : reverse(seq<unsigned>(Moving.size()))) {
      Value *Changes = B.CreateXor(X, B.CreateShl(X, 1U << Log));
      X = B.CreateXor(X, B.CreateAnd(Changes, Moving[Log]));
    }
    X = B.CreateAnd(X, Mask);
  }
  replaceAndErase(I, X);
}

static bool splices(Instruction &I, const IRContext &) {
  return is_contained(
      {Intrinsic::vector_splice_left, Intrinsic::vector_splice_right},
      fixedIntrinsicOf(I));
}

static void spliceElements(Instruction &I, const IRContext &) {
  IRBuilder<> B(&I);
  unsigned Lanes = countLanes(&I);
  Value *Both = concatenateVectors(B, {I.getOperand(0), I.getOperand(1)});
  Value *First = I.getOperand(2), *Result = PoisonValue::get(I.getType());
  if (fixedIntrinsicOf(I) == Intrinsic::vector_splice_right)
    First = B.CreateSub(B.getInt32(Lanes), First);
  for (unsigned Lane : seq(Lanes)) {
    Value *Index = B.CreateAdd(First, B.getInt32(Lane));
    Result = B.CreateInsertElement(Result, B.CreateExtractElement(Both, Index),
                                   Lane);
  }
  replaceAndErase(I, Result);
}

static bool extractsLastActive(Instruction &I, const IRContext &) {
  return fixedIntrinsicOf(I) ==
             Intrinsic::experimental_vector_extract_last_active &&
         isa<FixedVectorType>(I.getOperand(0)->getType());
}

static void selectLastActive(Instruction &I, const IRContext &) {
  IRBuilder<> B(&I);
  Value *Last = I.getOperand(2);
  for (unsigned Lane : seq(countLanes(I.getOperand(0)))) {
    Value *IsActive = B.CreateExtractElement(I.getOperand(1), Lane);
    Last = B.CreateSelect(IsActive,
                          B.CreateExtractElement(I.getOperand(0), Lane), Last);
  }
  replaceAndErase(I, Last);
}

static constexpr unsigned RayDirection = 3, RayInverse = 4;

/// The legalizer casts each half to an integer, and refuses that cast.
static bool castsHalfRay(Instruction &I, const IRContext &C) {
  return fixedIntrinsicOf(I) == Intrinsic::amdgcn_image_bvh_intersect_ray &&
         I.getOperand(RayDirection)->getType()->getScalarType()->isHalfTy() &&
         !C.Target.hasFeature(AMDGPU::FeatureRealTrue16);
}

static void widenRay(Instruction &I, const IRContext &) {
  IRBuilder<> B(&I);
  SmallVector<Value *, 6> Arguments(cast<CallInst>(I).args());
  for (unsigned Index : {RayDirection, RayInverse})
    Arguments[Index] = B.CreateFPExt(Arguments[Index],
                                     FixedVectorType::get(B.getFloatTy(), 3));
  replaceAndErase(
      I, B.CreateIntrinsic(I.getType(), fixedIntrinsicOf(I), Arguments));
}

static constexpr IRRule RareIntrinsicRules[] = {
    {"half_ray_to_float_ray", castsHalfRay, widenRay},
    {"last_active_to_selects", extractsLastActive, selectLastActive},
    {"masked_division_to_plain", dividesUnderMask, divideEveryLane},
    {"masked_bit_move_to_steps", movesBitsByMask, moveBitsInSteps},
    {"variable_splice_to_elements", splices, spliceElements},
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
