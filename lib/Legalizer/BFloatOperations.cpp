// The IR translator refuses every operation on bfloat, because its types cannot
// tell bfloat from half. This pass computes in float instead, as SelectionDAG
// does, and converts with integer operations: a bfloat is a float's high half.
// Assembly and intrinsics that only pass the bits on are given integers.

#include "Core/IRRulePass.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace burnish;

static bool isBFloat(const Value *V) {
  return V->getType()->getScalarType()->isBFloatTy();
}

/// \p Element in the shape of \p V.
static Type *like(const Value *V, Type *Element) {
  return V->getType()->getWithNewType(Element);
}

static Value *widen(IRBuilder<> &B, Value *V) {
  if (!isBFloat(V))
    return V;
  Value *Bits = B.CreateBitCast(V, like(V, B.getInt16Ty()));
  Bits = B.CreateShl(B.CreateZExt(Bits, like(V, B.getInt32Ty())), 16);
  return B.CreateBitCast(Bits, like(V, B.getFloatTy()));
}

/// The bits of a float that rounds to the same bfloat as \p V does.
static Value *floatBits(IRBuilder<> &B, Value *V) {
  Value *Near = B.CreateFPTrunc(V, like(V, B.getFloatTy()));
  Value *Bits = B.CreateBitCast(Near, like(V, B.getInt32Ty()));
  if (Near == V)
    return Bits;
  // Rounding twice is safe if the first goes towards zero and then to odd.
  auto Size = [&](Value *X) {
    return B.CreateUnaryIntrinsic(Intrinsic::fabs, X);
  };
  Value *Back = B.CreateFPExt(Near, V->getType());
  Value *Over = B.CreateFCmpOGT(Size(Back), Size(V));
  Bits = B.CreateSub(Bits, B.CreateZExt(Over, Bits->getType()));
  return B.CreateOr(Bits,
                    B.CreateZExt(B.CreateFCmpONE(Back, V), Bits->getType()));
}

static Value *narrow(IRBuilder<> &B, Value *V, bool IsExact) {
  Value *Bits = floatBits(B, V);
  if (!IsExact) {
    Value *Odd = B.CreateAnd(B.CreateLShr(Bits, 16), 1);
    Value *Bias = B.CreateAdd(Odd, ConstantInt::get(Odd->getType(), 0x7fff));
    Value *IsNaN = B.CreateFCmpUNO(V, V);
    Value *Quiet = B.CreateOr(Bits, 0x400000);
    Bits = B.CreateSelect(IsNaN, Quiet, B.CreateAdd(Bits, Bias));
  }
  Bits = B.CreateTrunc(B.CreateLShr(Bits, 16), like(V, B.getInt16Ty()));
  return B.CreateBitCast(Bits, like(V, B.getBFloatTy()));
}

/// \p Sum is the fma of \p Inputs, rounded to a float. If that has put it
/// halfway between two bfloats, this moves it back towards the exact sum.
static Value *undoTie(IRBuilder<> &B, Value *Sum, ArrayRef<Value *> Inputs) {
  auto Size = [&](Value *X) {
    return B.CreateUnaryIntrinsic(Intrinsic::fabs, X);
  };
  Value *Addend = Inputs[2], *Zero = ConstantFP::getZero(Sum->getType());
  Value *SumSize = Size(Sum);
  // At a tie, the larger term less the sum is exact.
  Value *IsSmall = B.CreateFCmpOLT(Size(B.CreateFAdd(Addend, Addend)), SumSize);
  Value *Inner = B.CreateFSub(B.CreateSelect(IsSmall, Zero, Addend), Sum);
  Value *Error = B.CreateFMA(Inputs[0], Inputs[1], Inner);
  Error = B.CreateFAdd(Error, B.CreateSelect(IsSmall, Addend, Zero));

  Type *Words = like(Sum, B.getInt32Ty());
  Value *Bits = B.CreateBitCast(Sum, Words);
  Value *Step = B.CreateOr(
      B.CreateAShr(B.CreateXor(Bits, B.CreateBitCast(Error, Words)), 31), 1);
  Value *Moves = B.CreateICmpEQ(B.CreateAnd(Bits, 0xffff),
                                ConstantInt::get(Words, 0x8000));
  Moves = B.CreateAnd(Moves, B.CreateFCmpONE(Error, Zero));
  // Terms that cancel may overflow above, but their sum is exact.
  Moves = B.CreateAnd(Moves, B.CreateFCmpOLT(Size(Error), SumSize));
  return B.CreateBitCast(B.CreateSelect(Moves, B.CreateAdd(Bits, Step), Bits),
                         Sum->getType());
}

/// An integer that a double holds, and that rounds to the same bfloat as the
/// 64-bit \p V does: in a large one, a single bit stands for the low twelve.
static Value *roundToOdd(IRBuilder<> &B, Value *V, bool IsSigned) {
  auto Constant = [&](uint64_t K) { return ConstantInt::get(V->getType(), K); };
  Value *Sticky = B.CreateAdd(B.CreateAnd(V, 0xfff), Constant(0xfff));
  Value *Odd = B.CreateAnd(B.CreateOr(V, Sticky), ~uint64_t{0xfff});
  Value *Size = IsSigned ? B.CreateAdd(V, Constant(1ULL << 52)) : V;
  return B.CreateSelect(B.CreateICmpULT(Size, Constant(1ULL << 53)), V, Odd);
}

/// Null if the translator accepts \p Cast, or if it has no exact wider form.
static Value *expandCast(IRBuilder<> &B, CastInst &Cast) {
  Value *Source = Cast.getOperand(0);
  Type *Ty = Cast.getType();
  unsigned SourceBits = Source->getType()->getScalarSizeInBits();
  switch (Cast.getOpcode()) {
  case Instruction::BitCast: {
    if (Ty->getScalarSizeInBits() == SourceBits)
      return nullptr;
    Type *Shorts = like(isBFloat(Source) ? Source : &Cast, B.getInt16Ty());
    return B.CreateBitCast(B.CreateBitCast(Source, Shorts), Ty);
  }
  case Instruction::FPExt:
    return B.CreateFPExt(widen(B, Source), Ty);
  case Instruction::FPTrunc:
    return narrow(B, Source, /*IsExact=*/false);
  case Instruction::SIToFP:
  case Instruction::UIToFP: {
    if (SourceBits > 64)
      return nullptr;
    bool IsSigned = isa<SIToFPInst>(Cast);
    if (SourceBits > 53)
      Source = roundToOdd(
          B, B.CreateIntCast(Source, like(Source, B.getInt64Ty()), IsSigned),
          IsSigned);
    Type *Exact = SourceBits > 24 ? B.getDoubleTy() : B.getFloatTy();
    return narrow(B,
                  B.CreateCast(Cast.getOpcode(), Source, like(Source, Exact)),
                  /*IsExact=*/false);
  }
  default:
    return B.CreateCast(Cast.getOpcode(), widen(B, Source), Ty);
  }
}

/// \p Ty with \p Element for each bfloat in it or in its members.
static Type *substitute(Type *Ty, Type *Element) {
  auto *Members = dyn_cast<StructType>(Ty);
  if (!Members)
    return Ty->getScalarType()->isBFloatTy() ? Ty->getWithNewType(Element) : Ty;
  return StructType::get(Ty->getContext(),
                         map_to_vector(Members->elements(), [&](Type *Member) {
                           return substitute(Member, Element);
                         }));
}

/// Undoes substitute: gives \p V the type \p Ty, member by member.
static Value *restore(IRBuilder<> &B, Value *V, Type *Ty,
                      function_ref<Value *(Value *, Type *)> Convert) {
  if (V->getType() == Ty)
    return V;
  if (!Ty->isStructTy())
    return Convert(V, Ty);
  Value *Whole = PoisonValue::get(Ty);
  for (auto [I, Member] : enumerate(Ty->subtypes()))
    Whole = B.CreateInsertValue(
        Whole, restore(B, B.CreateExtractValue(V, I), Member, Convert), I);
  return Whole;
}

/// What to call instead of \p Call's target with the signature \p Ty. Null for
/// an intrinsic that reads its operands as numbers.
static Value *findCallee(CallInst &Call, FunctionType *Ty) {
  if (auto *Asm = dyn_cast<InlineAsm>(Call.getCalledOperand()))
    return InlineAsm::get(Ty, Asm->getAsmString(), Asm->getConstraintString(),
                          Asm->hasSideEffects(), Asm->isAlignStack(),
                          Asm->getDialect());
  Intrinsic::ID ID = Call.getIntrinsicID();
  SmallVector<Type *> Overloads;
  return ID && Intrinsic::getIntrinsicSignature(ID, Ty, Overloads)
             ? Intrinsic::getOrInsertDeclaration(Call.getModule(), ID,
                                                 Overloads)
             : nullptr;
}

static Value *passAsIntegers(IRBuilder<> &B, CallInst &Call) {
  auto Retype = [&](Type *Ty) { return substitute(Ty, B.getInt16Ty()); };
  FunctionType *Old = Call.getFunctionType();
  auto *Ty =
      FunctionType::get(Retype(Old->getReturnType()),
                        map_to_vector(Old->params(), Retype), Old->isVarArg());
  Value *Callee = findCallee(Call, Ty);
  if (!Callee)
    return nullptr;
  SmallVector<Value *> Arguments;
  for (Value *Argument : Call.args())
    Arguments.push_back(B.CreateBitCast(Argument, Retype(Argument->getType())));
  SmallVector<OperandBundleDef> Bundles;
  Call.getOperandBundlesAsDefs(Bundles);
  CallInst *New = B.CreateCall(Ty, Callee, Arguments, Bundles);
  New->copyMetadata(Call);
  New->setMetadata(LLVMContext::MD_fpmath, nullptr);
  AttributeList Attributes = Call.getAttributes();
  for (unsigned Index : Attributes.indexes())
    Attributes = Attributes.removeAttributeAtIndex(Call.getContext(), Index,
                                                   Attribute::NoFPClass);
  New->setAttributes(Attributes);
  return restore(B, New, Call.getType(),
                 [&](Value *V, Type *To) { return B.CreateBitCast(V, To); });
}

static bool isComputedInFloat(Intrinsic::ID ID) {
  using namespace Intrinsic;
  return isTriviallyVectorizable(ID) ||
         is_contained({Intrinsic::frexp, Intrinsic::modf, Intrinsic::sincos,
                       vector_reduce_fadd, vector_reduce_fmul,
                       vector_reduce_fmin, vector_reduce_fmax,
                       vector_reduce_fminimum, vector_reduce_fmaximum},
                      ID);
}

static Value *expand(Instruction &I) {
  IRBuilder<> B(&I);
  if (auto *Cast = dyn_cast<CastInst>(&I))
    return expandCast(B, *Cast);

  auto *Call = dyn_cast<CallInst>(&I);
  Intrinsic::ID ID = Call ? Call->getIntrinsicID() : Intrinsic::not_intrinsic;
  if (Call && !isComputedInFloat(ID))
    return passAsIntegers(B, *Call);
  if (!Call && !isa<UnaryOperator, BinaryOperator, FCmpInst>(I))
    return nullptr;
  SmallVector<Value *, 3> Inputs;
  for (Value *Input : Call ? Call->args() : I.operands())
    Inputs.push_back(widen(B, Input));
  Value *Result = nullptr;
  if (Call)
    Result =
        B.CreateIntrinsic(substitute(I.getType(), B.getFloatTy()), ID, Inputs);
  else if (auto *Compare = dyn_cast<FCmpInst>(&I))
    Result = B.CreateFCmp(Compare->getPredicate(), Inputs[0], Inputs[1]);
  else
    Result = B.CreateNAryOp(I.getOpcode(), Inputs);
  if (auto *Wide = dyn_cast<Instruction>(Result))
    Wide->copyIRFlags(&I);
  if (ID == Intrinsic::fma && !I.hasApproxFunc() && !I.hasAllowReassoc())
    Result = undoTie(B, Result, Inputs);
  bool ChangesOnlySign = isa<UnaryOperator>(I) || ID == Intrinsic::fabs ||
                         ID == Intrinsic::copysign;
  return restore(B, Result, I.getType(), [&](Value *V, Type *) {
    return narrow(B, V, ChangesOnlySign);
  });
}

namespace {
class BFloatRepair : public IRRulePass {
public:
  static inline char ID = 0;
  BFloatRepair() : IRRulePass(ID, "bfloat_operation_to_float") {}

private:
  bool run(Function &F) override {
    bool Changed = false;
    for (Instruction &I : make_early_inc_range(instructions(F))) {
      if (!isBFloat(&I) && none_of(I.operand_values(), isBFloat))
        continue;
      if (Value *New = expand(I)) {
        report(I);
        I.replaceAllUsesWith(New);
        I.eraseFromParent();
        Changed = true;
      }
    }
    // The translator also refuses a constant that is a cast to bfloats.
    for (Instruction &I : instructions(F))
      for (Use &Input : I.operands())
        if (isa<ConstantExpr>(Input) && isBFloat(Input)) {
          report(I);
          Input.set(
              ConstantFoldConstant(cast<Constant>(Input), F.getDataLayout()));
          Changed = true;
        }
    return Changed;
  }
};
} // namespace

static const RegisterPass<BFloatRepair>
    RegisterBFloatRepair("burnish-bfloat-repair", "Burnish bfloat repair");
