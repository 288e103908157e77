// The IR translator counts several registers for a scalar operand of inline
// assembly that has more than 64 bits, and then refuses it. It counts one tuple
// for a vector of words.

#include "Core/IRRuleSet.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/InlineAsm.h"

using namespace burnish;

/// The type that the translator takes in the place of \p Ty.
static Type *asTuple(Type *Ty, const DataLayout &Layout) {
  if (auto *Members = dyn_cast<StructType>(Ty)) {
    auto Tuples = map_to_vector(Members->elements(),
                                [&](Type *T) { return asTuple(T, Layout); });
    return equal(Tuples, Members->elements())
               ? Ty
               : StructType::get(Ty->getContext(), Tuples);
  }
  uint64_t Bits =
      Ty->isIntOrPtrTy() ? Layout.getTypeSizeInBits(Ty).getFixedValue() : 0;
  return Bits > 64 && Bits % 32 == 0
             ? FixedVectorType::get(Type::getInt32Ty(Ty->getContext()),
                                    Bits / 32)
             : Ty;
}

/// Converts between a type and its tuple, in either direction.
static Value *castTuple(IRBuilderBase &B, Value *V, Type *To,
                        const DataLayout &Layout) {
  if (V->getType() == To)
    return V;
  if (!To->isStructTy()) {
    Type *Bits = B.getIntNTy(Layout.getTypeSizeInBits(To));
    return B.CreateBitOrPointerCast(B.CreateBitOrPointerCast(V, Bits), To);
  }
  Value *Whole = PoisonValue::get(To);
  for (auto [I, Member] : enumerate(To->subtypes()))
    Whole = B.CreateInsertValue(
        Whole, castTuple(B, B.CreateExtractValue(V, I), Member, Layout), I);
  return Whole;
}

static FunctionType *tupleSignature(const CallInst &Call) {
  auto Retype = [&](Type *Ty) { return asTuple(Ty, Call.getDataLayout()); };
  return FunctionType::get(
      Retype(Call.getType()),
      map_to_vector(Call.getFunctionType()->params(), Retype),
      /*isVarArg=*/false);
}

static bool hasWideAsmOperand(Instruction &I, const IRContext &) {
  const auto *Call = dyn_cast<CallInst>(&I);
  return Call && Call->isInlineAsm() &&
         tupleSignature(*Call) != Call->getFunctionType() &&
         !Call->getAttributes().hasAttrSomewhere(Attribute::ElementType);
}

static void passTuples(Instruction &I, const IRContext &) {
  auto &Call = cast<CallInst>(I);
  const DataLayout &Layout = I.getDataLayout();
  const auto *Asm = cast<InlineAsm>(Call.getCalledOperand());
  FunctionType *Ty = tupleSignature(Call);
  IRBuilder<> B(&I);
  SmallVector<Value *> Arguments;
  for (auto [Argument, To] : zip(Call.args(), Ty->params()))
    Arguments.push_back(castTuple(B, Argument, To, Layout));
  SmallVector<OperandBundleDef> Bundles;
  Call.getOperandBundlesAsDefs(Bundles);
  CallInst *New = B.CreateCall(
      InlineAsm::get(Ty, Asm->getAsmString(), Asm->getConstraintString(),
                     Asm->hasSideEffects(), Asm->isAlignStack(),
                     Asm->getDialect(), Asm->canThrow()),
      Arguments, Bundles);
  New->setAttributes(AttributeList::get(
      I.getContext(), Call.getAttributes().getFnAttrs(), AttributeSet(), {}));
  New->copyMetadata(Call);
  New->dropPoisonGeneratingMetadata();
  replaceAndErase(I, castTuple(B, New, I.getType(), Layout));
}

static constexpr IRRule AsmOperandRules[] = {
    {"wide_assembly_operand_to_tuple", hasWideAsmOperand, passTuples},
};

static const RegisterPass<IRRulesPass<AsmOperandRules>>
    RegisterAsmOperands("burnish-asm-operands", "Burnish assembly operands");
