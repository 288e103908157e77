// The IR translator refuses every operation on bfloat, because its types cannot
// tell bfloat from half. This pass computes in float instead, as SelectionDAG
// does: a bfloat is a float's high half. Assembly and intrinsics that only pass
// the bits on are given integers. What has an instruction of its own is left
// for BFloatDisguise.cpp.

#include "Core/BFloats.h"
#include "Core/IRRulePass.h"
#include "Core/IRRuleSet.h"
#include "Legalizer/BFloatDisguise.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/PatternMatch.h"

using namespace burnish;

static constexpr unsigned MaxNaNSourceDepth = 6;

namespace {
/// What is known of a float that is to become a bfloat.
enum class Excess : uint8_t {
  /// Its low half is zero.
  None,
  /// A NaN's low half is zero, so rounding cannot carry it into a number.
  OnlyInNumbers,
  Any
};

class BFloatBuilder : public IRBuilder<> {
public:
  BFloatBuilder(Instruction &I, const TargetMachine &TM)
      : IRBuilder<>(&I), F(*I.getFunction()), TM(TM) {}

  /// Whether to leave a rounding to the rules on MIR.
  bool defersRounding(Excess Low) const {
    return Low != Excess::None && carriesBFloatRoundings(F, TM) &&
           (Low == Excess::Any ||
            TM.getSubtargetImpl(F)->hasFeature(AMDGPU::FeatureBf16CvtInsts));
  }

private:
  const Function &F;
  const TargetMachine &TM;
};
} // namespace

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

/// Whether the low half of any NaN in the float \p V is zero. A NaN that
/// arithmetic gives has the payload of an input, or none.
static bool hasShortNaNs(Value *V, const DataLayout &Layout,
                         unsigned Depth = 0) {
  using namespace PatternMatch;
  if (isKnownNeverNaN(V, Layout))
    return true;
  Value *Bits = nullptr;
  if (match(V, m_ElementWiseBitCast(m_Value(Bits))))
    return Bits->getType()->isIntOrIntVectorTy() &&
           computeKnownBits(Bits, Layout).countMinTrailingZeros() >= 16;
  auto *I = dyn_cast<Instruction>(V);
  if (!I || Depth == MaxNaNSourceDepth)
    return false;
  const auto *Call = dyn_cast<IntrinsicInst>(I);
  if (Call ? !is_contained({Intrinsic::fma, Intrinsic::fmuladd, Intrinsic::fabs,
                            Intrinsic::minnum, Intrinsic::maxnum},
                           Call->getIntrinsicID())
           : !is_contained<unsigned>(
                 {Instruction::FAdd, Instruction::FSub, Instruction::FMul,
                  Instruction::FDiv, Instruction::FNeg, Instruction::Select,
                  Instruction::ExtractElement, Instruction::InsertElement,
                  Instruction::ShuffleVector},
                 I->getOpcode()))
    return false;
  return all_of(I->operand_values(), [&](Value *Input) {
    return !Input->getType()->isFPOrFPVectorTy() ||
           hasShortNaNs(Input, Layout, Depth + 1);
  });
}

static Excess findExcess(Value *V, const Instruction &Old) {
  return (isa<FPMathOperator>(Old) && Old.hasNoNaNs()) ||
                 (V->getType()->getScalarType()->isFloatTy() &&
                  hasShortNaNs(V, Old.getDataLayout()))
             ? Excess::OnlyInNumbers
             : Excess::Any;
}

static Value *narrow(BFloatBuilder &B, Value *V, Excess Low) {
  Value *Bits = buildOddFloatBits(B, V);
  Type *Floats = like(V, B.getFloatTy()), *Ty = like(V, B.getBFloatTy());
  if (B.defersRounding(Low)) {
    // The rules on MIR pair the elements that end up in one register.
    if (V->getType() != Floats)
      V = B.CreateBitCast(Bits, Floats);
    return buildByLane(B, Ty, V, [&](ArrayRef<Value *> Lane) {
      return B.CreateFPTrunc(Lane[0], B.getBFloatTy());
    });
  }
  if (Low != Excess::None) {
    Value *Odd = B.CreateAnd(B.CreateLShr(Bits, 16), 1);
    Value *Sum = B.CreateAdd(Bits, Odd);
    Sum = B.CreateAdd(Sum, ConstantInt::get(Sum->getType(), 0x7fff));
    Bits = Low == Excess::Any
               ? B.CreateSelect(B.CreateFCmpORD(V, V), Sum,
                                ConstantInt::get(Sum->getType(), 0x7fc00000))
               : Sum;
  }
  Bits = B.CreateTrunc(B.CreateLShr(Bits, 16), like(V, B.getInt16Ty()));
  return B.CreateBitCast(Bits, Ty);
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

/// An integer of at most \p Precision significant bits that rounds to the same
/// bfloat as \p V does: in a large one, a single bit stands for the low ones.
static Value *roundToOdd(IRBuilder<> &B, Value *V, bool IsSigned,
                         unsigned Precision) {
  auto Constant = [&](uint64_t K) { return ConstantInt::get(V->getType(), K); };
  Value *Low =
      Constant(maxUIntN(V->getType()->getScalarSizeInBits() - Precision));
  Value *Sticky = B.CreateAdd(B.CreateAnd(V, Low), Low);
  Value *Odd = B.CreateAnd(B.CreateOr(V, Sticky), B.CreateNot(Low));
  Value *Size =
      IsSigned ? B.CreateAdd(V, Constant(1ULL << (Precision - 1))) : V;
  return B.CreateSelect(B.CreateICmpULT(Size, Constant(1ULL << Precision)), V,
                        Odd);
}

/// Null if \p Cast has no exact wider form.
static Value *expandIntegerCast(BFloatBuilder &B, CastInst &Cast) {
  Value *Source = Cast.getOperand(0);
  bool IsSigned = isa<SIToFPInst>(Cast);
  const DataLayout &Layout = Cast.getDataLayout();
  unsigned Bits = IsSigned
                      ? ComputeMaxSignificantBits(Source, Layout)
                      : computeKnownBits(Source, Layout).countMaxActiveBits();
  if (Bits > 64)
    return nullptr;
  Type *Exact = Bits > 32 ? B.getDoubleTy() : B.getFloatTy();
  Source = B.CreateIntCast(
      Source, like(Source, B.getIntNTy(Bits > 32 ? 64 : 32)), IsSigned);
  unsigned Precision = Exact->getFPMantissaWidth();
  if (Bits - IsSigned > Precision)
    Source = roundToOdd(B, Source, IsSigned, Precision);
  return narrow(B, B.CreateCast(Cast.getOpcode(), Source, like(Source, Exact)),
                Bits - IsSigned <= 8 ? Excess::None : Excess::OnlyInNumbers);
}

/// Null if the translator accepts \p Cast, or if it has no exact wider form.
static Value *expandCast(BFloatBuilder &B, CastInst &Cast) {
  Value *Source = Cast.getOperand(0);
  Type *Ty = Cast.getType();
  switch (Cast.getOpcode()) {
  case Instruction::BitCast: {
    if (Ty->getScalarSizeInBits() == Source->getType()->getScalarSizeInBits())
      return nullptr;
    Type *Shorts = like(isBFloat(Source) ? Source : &Cast, B.getInt16Ty());
    return B.CreateBitCast(B.CreateBitCast(Source, Shorts), Ty);
  }
  case Instruction::FPExt:
    return B.CreateFPExt(widen(B, Source), Ty);
  case Instruction::FPTrunc:
    return narrow(B, Source, findExcess(Source, Cast));
  case Instruction::SIToFP:
  case Instruction::UIToFP:
    return expandIntegerCast(B, Cast);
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
  return ID && findOverloads(ID, Ty, Overloads)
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
         is_contained<Intrinsic::ID>(
             {Intrinsic::frexp, Intrinsic::modf, Intrinsic::sincos,
              vector_reduce_fadd, vector_reduce_fmul, vector_reduce_fmin,
              vector_reduce_fmax, vector_reduce_fminimum,
              vector_reduce_fmaximum, amdgcn_wave_reduce_fadd,
              amdgcn_wave_reduce_fsub, amdgcn_wave_reduce_fmin,
              amdgcn_wave_reduce_fmax},
             ID);
}

/// Whether \p I gives a bfloat even if it is computed in float.
static bool isExactInFloat(const Instruction &I, Intrinsic::ID ID) {
  return isa<UnaryOperator>(I) ||
         is_contained({Intrinsic::fabs, Intrinsic::copysign, Intrinsic::minnum,
                       Intrinsic::maxnum, Intrinsic::minimum,
                       Intrinsic::maximum, Intrinsic::minimumnum,
                       Intrinsic::maximumnum, Intrinsic::floor, Intrinsic::ceil,
                       Intrinsic::trunc, Intrinsic::rint, Intrinsic::nearbyint,
                       Intrinsic::round, Intrinsic::roundeven},
                      ID);
}

/// Null unless \p I only changes signs, and no float instruction will read its
/// result, where the change is a free modifier.
static Value *changeSignBits(IRBuilder<> &B, Instruction &I, Intrinsic::ID ID) {
  if ((!isa<UnaryOperator>(I) && ID != Intrinsic::fabs &&
       ID != Intrinsic::copysign) ||
      any_of(I.users(),
             IsaPred<BinaryOperator, FCmpInst, FPExtInst, IntrinsicInst>))
    return nullptr;
  Value *Bits = B.CreateBitCast(I.getOperand(0), like(&I, B.getInt16Ty()));
  Bits = ID ? B.CreateAnd(Bits, 0x7fff) : B.CreateXor(Bits, 0x8000);
  if (ID == Intrinsic::copysign) {
    Value *Sign = B.CreateBitCast(I.getOperand(1), Bits->getType());
    Bits = B.CreateOr(Bits, B.CreateAnd(Sign, 0x8000));
  }
  return B.CreateBitCast(Bits, I.getType());
}

static Value *expand(Instruction &I, const TargetMachine &TM) {
  BFloatBuilder B(I, TM);
  if (auto *Cast = dyn_cast<CastInst>(&I))
    return expandCast(B, *Cast);

  auto *Call = dyn_cast<CallInst>(&I);
  Intrinsic::ID ID = Call ? Call->getIntrinsicID() : Intrinsic::not_intrinsic;
  if (Call && !isComputedInFloat(ID))
    return passAsIntegers(B, *Call);
  if (!Call && !isa<UnaryOperator, BinaryOperator, FCmpInst>(I))
    return nullptr;
  if (Value *Changed = changeSignBits(B, I, ID))
    return Changed;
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
  Excess Low = isExactInFloat(I, ID) ? Excess::None : findExcess(Result, I);
  if (ID == Intrinsic::fma && !I.hasApproxFunc() && !I.hasAllowReassoc())
    Result = undoTie(B, Result, Inputs);
  return restore(B, Result, I.getType(),
                 [&](Value *V, Type *) { return narrow(B, V, Low); });
}

static bool isContractibleSum(const User *U) {
  const auto *Sum = dyn_cast<BinaryOperator>(U);
  return Sum &&
         is_contained({Instruction::FAdd, Instruction::FSub},
                      Sum->getOpcode()) &&
         Sum->hasAllowContract();
}

/// A product that \p Sum reads, and that need not be rounded for any reader.
static Use *findContractibleProduct(Instruction &Sum) {
  if (!isBFloat(&Sum) || !isContractibleSum(&Sum))
    return nullptr;
  for (Use &Input : Sum.operands())
    if (const auto *Product = dyn_cast<BinaryOperator>(Input);
        Product && Product->getOpcode() == Instruction::FMul &&
        Product->hasAllowContract() &&
        all_of(Product->users(), isContractibleSum))
      return &Input;
  return nullptr;
}

static void contract(Instruction &Sum, Use &Input) {
  IRBuilder<> B(&Sum);
  auto *Product = cast<Instruction>(Input);
  B.setFastMathFlags(Sum.getFastMathFlags() & Product->getFastMathFlags());
  Value *Factor = Product->getOperand(0);
  Value *Addend = Sum.getOperand(1 - Input.getOperandNo());
  if (Sum.getOpcode() == Instruction::FSub) {
    Value *&Subtracted = Input.getOperandNo() ? Factor : Addend;
    Subtracted = B.CreateFNeg(Subtracted);
  }
  replaceAndErase(Sum,
                  B.CreateIntrinsic(Intrinsic::fmuladd, {Sum.getType()},
                                    {Factor, Product->getOperand(1), Addend}));
}

/// This has to come first: in float, a rounding stands between the two.
static bool contractSums(Function &F, const TargetMachine &TM) {
  constexpr StringLiteral Rule = "bfloat_product_sum_to_fmuladd";
  SmallVector<std::pair<Instruction *, unsigned>> Sums;
  for (Instruction &I : instructions(F))
    if (Use *Input = findContractibleProduct(I))
      Sums.emplace_back(&I, Input->getOperandNo());
  if (Sums.empty() || !isEnabled(Rule, F, TM))
    return false;
  for (auto [Sum, Index] : Sums) {
    reportRule(Rule, *Sum);
    auto *Product = cast<Instruction>(Sum->getOperand(Index));
    contract(*Sum, Sum->getOperandUse(Index));
    if (Product->use_empty())
      Product->eraseFromParent();
  }
  return true;
}

namespace {
class BFloatRepair : public IRRulePass {
public:
  static inline char ID = 0;
  BFloatRepair() : IRRulePass(ID, "bfloat_operation_to_float") {}

private:
  bool run(Function &F) override {
    auto &TM = getAnalysis<TargetPassConfig>().getTM<TargetMachine>();
    bool Changed = contractSums(F, TM);
    for (Instruction &I : make_early_inc_range(instructions(F))) {
      if ((!isBFloat(&I) && none_of(I.operand_values(), isBFloat)) ||
          carriesBFloatOperation(I, TM))
        continue;
      if (Value *New = expand(I, TM)) {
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
