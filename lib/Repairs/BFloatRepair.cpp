// The IR translator refuses every operation on bfloat, because its types cannot
// tell bfloat from half. This pass computes in float instead, as SelectionDAG
// does, and converts with integer operations: a bfloat is a float's high half.

#include "Repairs/IRRepairPass.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/IRBuilder.h"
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
    Bits = B.CreateSelect(B.CreateFCmpUNO(V, V), B.CreateOr(Bits, 0x400000),
                          B.CreateAdd(Bits, Bias));
  }
  Bits = B.CreateTrunc(B.CreateLShr(Bits, 16), like(V, B.getInt16Ty()));
  return B.CreateBitCast(Bits, like(V, B.getBFloatTy()));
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
    if (SourceBits > 53)
      return nullptr;
    Type *Exact = SourceBits > 24 ? B.getDoubleTy() : B.getFloatTy();
    return narrow(B,
                  B.CreateCast(Cast.getOpcode(), Source, like(Source, Exact)),
                  /*IsExact=*/false);
  }
  default:
    return B.CreateCast(Cast.getOpcode(), widen(B, Source), Ty);
  }
}

static Value *expand(Instruction &I) {
  IRBuilder<> B(&I);
  if (auto *Cast = dyn_cast<CastInst>(&I))
    return expandCast(B, *Cast);

  auto *Call = dyn_cast<IntrinsicInst>(&I);
  Intrinsic::ID ID = Call ? Call->getIntrinsicID() : Intrinsic::not_intrinsic;
  bool IsElementwise =
      isTriviallyVectorizable(ID) && !I.getType()->isStructTy();
  if (!IsElementwise && !isa<UnaryOperator, BinaryOperator, FCmpInst>(I))
    return nullptr;
  SmallVector<Value *, 3> Inputs;
  for (Value *Input : Call ? Call->args() : I.operands())
    Inputs.push_back(widen(B, Input));
  Value *Result = nullptr;
  if (Call)
    Result = B.CreateIntrinsic(
        isBFloat(&I) ? like(&I, B.getFloatTy()) : I.getType(), ID, Inputs);
  else if (auto *Compare = dyn_cast<FCmpInst>(&I))
    Result = B.CreateFCmp(Compare->getPredicate(), Inputs[0], Inputs[1]);
  else
    Result = B.CreateNAryOp(I.getOpcode(), Inputs);
  if (auto *Wide = dyn_cast<Instruction>(Result))
    Wide->copyIRFlags(&I);
  bool ChangesOnlySign = isa<UnaryOperator>(I) || ID == Intrinsic::fabs ||
                         ID == Intrinsic::copysign;
  return isBFloat(&I) ? narrow(B, Result, ChangesOnlySign) : Result;
}

namespace {
class BFloatRepair : public IRRepairPass {
public:
  static inline char ID = 0;
  BFloatRepair() : IRRepairPass(ID, "bfloat_operation_to_float") {}

private:
  bool run(Function &F) override {
    bool Changed = false;
    for (Instruction &I : make_early_inc_range(instructions(F))) {
      if (!isBFloat(&I) && (!I.getNumOperands() || !isBFloat(I.getOperand(0))))
        continue;
      if (Value *New = expand(I)) {
        report(I);
        I.replaceAllUsesWith(New);
        I.eraseFromParent();
        Changed = true;
      }
    }
    return Changed;
  }
};
} // namespace

static const RegisterPass<BFloatRepair> Registration("burnish-bfloat-repair",
                                                     "Burnish bfloat repair");
