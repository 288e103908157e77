// Operations that the legalizer takes on the usual types only. These rules are
// on IR because the rules on MIR must then see what they build.

#include "Core/IRRuleSet.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace burnish;
using namespace llvm::PatternMatch;

static bool masksPointerVector(Instruction &I, const IRContext &) {
  return match(&I, m_Intrinsic<Intrinsic::ptrmask>()) &&
         I.getType()->isVectorTy();
}

static void maskEachPointer(Instruction &I, const IRContext &) {
  IRBuilder<> B(&I);
  auto Mask = [&](ArrayRef<Value *> Lane) {
    return B.CreateIntrinsic(Lane[0]->getType(), Intrinsic::ptrmask, Lane);
  };
  replaceAndErase(
      I, buildByLane(B, I.getType(), {I.getOperand(0), I.getOperand(1)}, Mask));
}

static bool masksDescriptor(Instruction &I, const IRContext &) {
  return match(&I, m_Intrinsic<Intrinsic::ptrmask>()) &&
         I.getType()->isPointerTy() &&
         I.getDataLayout().getTypeSizeInBits(I.getType()) > 64;
}

/// The mask covers only the address, which is the low bits.
static void maskDescriptorBits(Instruction &I, const IRContext &) {
  IRBuilder<> B(&I);
  Type *Bits = I.getDataLayout().getIntPtrType(I.getType());
  Value *Kept = B.CreateNot(B.CreateZExt(B.CreateNot(I.getOperand(1)), Bits));
  Value *Masked = B.CreateAnd(B.CreatePtrToInt(I.getOperand(0), Bits), Kept);
  replaceAndErase(I, B.CreateIntToPtr(Masked, I.getType()));
}

static Value *elementIndex(const Instruction &Access) {
  return Access.getOperand(Access.getNumOperands() - 1);
}

static bool indexesRareElements(Instruction &I, const IRContext &) {
  if (!isa<InsertElementInst, ExtractElementInst>(I) ||
      isa<ConstantInt>(elementIndex(I)) ||
      !isa<FixedVectorType>(I.getOperand(0)->getType()))
    return false;
  uint64_t Bits =
      I.getDataLayout().getTypeSizeInBits(I.getType()->getScalarType());
  return !isPowerOf2_64(Bits) || (Bits > 64 && isa<InsertElementInst>(I));
}

static void selectElements(Instruction &I, const IRContext &) {
  IRBuilder<> B(&I);
  Value *Vector = I.getOperand(0), *Result = nullptr;
  Value *Index = B.CreateZExtOrTrunc(elementIndex(I), B.getInt32Ty());
  for (unsigned Lane :
       seq(cast<FixedVectorType>(Vector->getType())->getNumElements())) {
    Value *Element = B.CreateExtractElement(Vector, Lane);
    auto Choose = [&](Value *IfIndexed, Value *Otherwise) {
      return B.CreateSelect(B.CreateICmpEQ(Index, B.getInt32(Lane)), IfIndexed,
                            Otherwise);
    };
    if (isa<ExtractElementInst>(I))
      Result = Lane ? Choose(Element, Result) : Element;
    else
      Result =
          B.CreateInsertElement(Lane ? Result : PoisonValue::get(I.getType()),
                                Choose(I.getOperand(1), Element), Lane);
  }
  replaceAndErase(I, Result);
}

static bool isOddVector(const Type *Ty) {
  return isa<FixedVectorType>(Ty) && Ty->isIntOrIntVectorTy() &&
         !isPowerOf2_32(Ty->getScalarSizeInBits());
}

static bool castsOddElements(Instruction &I, const IRContext &) {
  return isa<BitCastInst>(I) && I.getType() != I.getOperand(0)->getType() &&
         (isOddVector(I.getType()) || isOddVector(I.getOperand(0)->getType()));
}

/// Stock takes one element size for a multiple of the other.
static void castWithShifts(Instruction &I, const IRContext &) {
  IRBuilder<> B(&I);
  Value *Source = I.getOperand(0);
  Type *Whole = B.getIntNTy(I.getType()->getPrimitiveSizeInBits());
  auto Lanes = [](Type *Ty) {
    return seq<uint64_t>(cast<FixedVectorType>(Ty)->getNumElements());
  };
  Value *Bits = Constant::getNullValue(Whole);
  if (Type *From = Source->getType(); isOddVector(From)) {
    // A lane of poison must not spoil the others.
    for (uint64_t Lane : Lanes(From)) {
      Value *Element = B.CreateFreeze(B.CreateExtractElement(Source, Lane));
      Bits = B.CreateOr(B.CreateShl(B.CreateZExt(Element, Whole),
                                    Lane * From->getScalarSizeInBits()),
                        Bits);
    }
  } else {
    Bits = B.CreateBitCast(From->isVectorTy() ? B.CreateFreeze(Source) : Source,
                           Whole);
  }
  Type *To = I.getType();
  if (!isOddVector(To))
    return replaceAndErase(I, B.CreateBitCast(Bits, To));
  Value *Result = PoisonValue::get(To);
  for (uint64_t Lane : Lanes(To)) {
    Value *Low = B.CreateLShr(Bits, Lane * To->getScalarSizeInBits());
    Result = B.CreateInsertElement(
        Result, B.CreateTrunc(Low, To->getScalarType()), Lane);
  }
  replaceAndErase(I, Result);
}

/// All that can be done to an fp128 without a library.
static bool isBitwiseOnQuads(Instruction &I, const IRContext &) {
  return I.getType()->getScalarType()->isFP128Ty() &&
         (isa<UnaryOperator>(I) || match(&I, m_FAbs(m_Value())) ||
          (isa<SIToFPInst, UIToFPInst>(I) &&
           I.getOperand(0)->getType()->isIntOrIntVectorTy(1)));
}

static void computeQuadBits(Instruction &I, const IRContext &) {
  IRBuilder<> B(&I);
  Type *Ty = I.getType(), *Bits = Ty->getWithNewType(B.getInt128Ty());
  Value *X = I.getOperand(0), *Result = nullptr;
  APInt Sign = APInt::getSignMask(128);
  if (isa<CastInst>(I))
    Result = B.CreateSelect(
        X,
        B.CreateBitCast(ConstantFP::get(Ty, isa<SIToFPInst>(I) ? -1 : 1), Bits),
        Constant::getNullValue(Bits));
  else if (isa<UnaryOperator>(I))
    Result = B.CreateXor(B.CreateBitCast(X, Bits), Sign);
  else
    Result = B.CreateAnd(B.CreateBitCast(X, Bits), ~Sign);
  replaceAndErase(I, B.CreateBitCast(Result, Ty));
}

static constexpr IRRule RareTypeRules[] = {
    {"rare_pointer_mask_to_plain", masksPointerVector, maskEachPointer},
    {"rare_pointer_mask_to_plain", masksDescriptor, maskDescriptorBits},
    {"wide_element_to_selects", indexesRareElements, selectElements},
    {"odd_vector_cast_to_shifts", castsOddElements, castWithShifts},
    {"quad_operation_to_bits", isBitwiseOnQuads, computeQuadBits},
};

static const RegisterPass<IRRulesPass<RareTypeRules>>
    RegisterRareTypes("burnish-rare-types", "Burnish rare types");
