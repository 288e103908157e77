#include "IR/Chains.h"
#include "Support.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace burnish;
using namespace llvm;

namespace {
enum ChainOperand {
  ChainTarget,
  ChainExec,
  ChainScalars,
  ChainVectors,
  ChainFlags
};
} // namespace

static bool isChainJump(const Instruction &I) {
  const auto *Site = dyn_cast<IntrinsicInst>(&I);
  return Site && Site->getIntrinsicID() == Intrinsic::amdgcn_cs_chain;
}

StructType *burnish::handedType(const Function &F) {
  StructType *Handed = nullptr;
  for (const Instruction &I : make_filter_range(instructions(F), isChainJump)) {
    Type *Long = Type::getInt64Ty(F.getContext());
    StructType *Own =
        StructType::get(I.getOperand(ChainScalars)->getType(),
                        I.getOperand(ChainVectors)->getType(), Long, Long);
    const auto *Next = dyn_cast<Function>(I.getOperand(ChainTarget));
    if (Next && !Next->isDeclaration())
      throw Unsupported("it jumps to a shader of the same file");
    if (!cast<Constant>(I.getOperand(ChainFlags))->isNullValue())
      throw Unsupported("it jumps with dynamic VGPRs");
    if ((Handed && Own != Handed) || !F.getReturnType()->isVoidTy())
      throw Unsupported("its exits hand on different types");
    Handed = Own;
  }
  return Handed;
}

Function *burnish::makeReturningCopy(const Function &F) {
  IRBuilder<> B(F.getContext());
  StructType *Result = StructType::get(handedType(F), B.getInt1Ty());
  Function *Copy = Function::Create(
      FunctionType::get(Result, F.getFunctionType()->params(), false),
      Function::ExternalLinkage, "returning",
      const_cast<Module *>(F.getParent()));
  ValueToValueMapTy Copies;
  for (auto [From, To] : zip(F.args(), Copy->args()))
    Copies[&From] = &To;
  SmallVector<ReturnInst *> Returns;
  CloneFunctionInto(Copy, &F, Copies, CloneFunctionChangeType::LocalChangesOnly,
                    Returns);
  for (BasicBlock &Block : *Copy) {
    auto Jump = find_if(Block, isChainJump);
    Value *Returned = Constant::getNullValue(Result);
    Instruction *End = Block.getTerminator();
    if (Jump != Block.end()) {
      B.SetInsertPoint(Jump);
      auto Hand = [&](HandedMember Member, Value *V) {
        Returned = B.CreateInsertValue(Returned, V, {0, Member});
      };
      Hand(HandedScalars, Jump->getOperand(ChainScalars));
      Hand(HandedVectors, Jump->getOperand(ChainVectors));
      // Only the linker knows where a named shader is.
      Value *Next = Jump->getOperand(ChainTarget);
      Hand(HandedTarget, isa<Function>(Next)
                             ? B.CreateFreeze(PoisonValue::get(B.getInt64Ty()))
                             : B.CreatePtrToInt(Next, B.getInt64Ty()));
      Hand(HandedExec,
           B.CreateZExt(Jump->getOperand(ChainExec), B.getInt64Ty()));
      Returned = B.CreateInsertValue(Returned, B.getTrue(), 1);
      changeToUnreachable(&*Jump);
      End = Block.getTerminator();
    } else if (!isa<ReturnInst>(End)) {
      continue;
    }
    End->eraseFromParent();
    ReturnInst::Create(B.getContext(), Returned, &Block);
  }
  return Copy;
}
