#include "IR/Freedom.h"
#include "llvm/IR/AttributeMask.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Intrinsics.h"
#include "llvm/IR/Operator.h"

using namespace burnish;
using namespace llvm;

void burnish::removeFastMath(Function &F) {
  for (StringRef Name :
       {"unsafe-fp-math", "no-infs-fp-math", "no-nans-fp-math",
        "no-signed-zeros-fp-math", "approx-func-fp-math", "less-precise-fpmad"})
    F.removeFnAttr(Name);
  AttributeMask Classes;
  Classes.addAttribute(Attribute::NoFPClass);
  F.removeRetAttrs(Classes);
  for (Argument &A : F.args())
    A.removeAttrs(Classes);
  for (Instruction &I : instructions(F)) {
    I.setMetadata(LLVMContext::MD_fpmath, nullptr);
    if (isa<FPMathOperator>(I))
      I.copyFastMathFlags(FastMathFlags());
    auto *Call = dyn_cast<CallInst>(&I);
    if (!Call)
      continue;
    Call->removeRetAttrs(Classes);
    for (unsigned Index = 0; Index < Call->arg_size(); ++Index)
      Call->removeParamAttrs(Index, Classes);
    // SelectionDAG gives a NaN for every power of a negative number.
    if (Call->getIntrinsicID() == Intrinsic::pow ||
        Call->getIntrinsicID() == Intrinsic::powi)
      Call->setArgOperand(0, IRBuilder<>(Call).CreateUnaryIntrinsic(
                                 Intrinsic::fabs, Call->getArgOperand(0)));
    if (Call->getIntrinsicID() == Intrinsic::fmuladd)
      Call->setCalledFunction(Intrinsic::getOrInsertDeclaration(
          F.getParent(), Intrinsic::fma, I.getType()));
  }
}

static Constant *withoutUndef(Constant *C, double Number) {
  Type *T = C->getType();
  if (auto *Vector = dyn_cast<FixedVectorType>(T)) {
    SmallVector<Constant *> Lanes;
    for (unsigned Lane = 0; Lane < Vector->getNumElements(); ++Lane)
      Lanes.push_back(withoutUndef(C->getAggregateElement(Lane), Number));
    return ConstantVector::get(Lanes);
  }
  if (!isa<UndefValue>(C))
    return C;
  if (T->isFloatingPointTy())
    return ConstantFP::get(T, Number);
  return T->isIntegerTy() && Number != 0 ? Constant::getAllOnesValue(T)
                                         : Constant::getNullValue(T);
}

void burnish::replaceUndef(Function &F, double Number) {
  for (Instruction &I : instructions(F)) {
    for (Use &U : I.operands())
      if (isa<UndefValue, ConstantVector>(U))
        U = withoutUndef(cast<Constant>(U), Number);
    if (auto *Shuffle = dyn_cast<ShuffleVectorInst>(&I)) {
      SmallVector<int> Mask(Shuffle->getShuffleMask());
      int FirstOfSecond =
          cast<FixedVectorType>(I.getOperand(0)->getType())->getNumElements();
      replace(Mask, PoisonMaskElem, Number != 0 ? FirstOfSecond : 0);
      Shuffle->setShuffleMask(Mask);
    }
  }
}
