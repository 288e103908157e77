#include "Core/Opaque.h"
#include "llvm/Analysis/TargetFolder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/Pass.h"

using namespace llvm;

// Uniformity analysis takes any call for divergent but that of an intrinsic.
static constexpr StringLiteral OpaquePrefix = "llvm.burnish.opaque.";

static Function *declareOpaque(Module &M, Type *Ty) {
  std::string Name(OpaquePrefix);
  raw_string_ostream OS(Name);
  Ty->print(OS, /*IsForDebug=*/false, /*NoDetails=*/true);
  auto *F = cast<Function>(M.getOrInsertFunction(Name, Ty, Ty).getCallee());
  F->setDoesNotAccessMemory();
  F->setDoesNotThrow();
  F->setWillReturn();
  return F;
}

void burnish::hide(Use &U) {
  auto *Place = cast<Instruction>(U.getUser());
  auto *Phi = dyn_cast<PHINode>(Place);
  if (Phi)
    Place = Phi->getIncomingBlock(U)->getTerminator();
  CallInst *Call =
      CallInst::Create(declareOpaque(*Place->getModule(), U->getType()),
                       U.get(), "", Place->getIterator());
  Call->setDebugLoc(Place->getDebugLoc());
  // The edges from one block must agree.
  if (Phi)
    Phi->setIncomingValueForBlock(Place->getParent(), Call);
  else
    U.set(Call);
}

bool burnish::isHidden(const Value *V) {
  const auto *Call = dyn_cast<CallInst>(V);
  return Call && Call->getCalledOperand()->getName().starts_with(OpaquePrefix);
}

static constexpr StringLiteral DivergentCopy = "=v,0";

Value *burnish::buildDivergent(IRBuilderBase &Outer, Value *V) {
  Type *Ty = V->getType();
  const DataLayout &DL = Outer.GetInsertBlock()->getDataLayout();
  // The translator refuses the expression that a cast of bfloats would stay.
  IRBuilder<TargetFolder> B(Outer.GetInsertBlock(), Outer.GetInsertPoint(),
                            TargetFolder(DL));
  B.SetCurrentDebugLocation(Outer.getCurrentDebugLocation());
  unsigned Bits = DL.getTypeSizeInBits(Ty);
  Type *Numbers = Ty->isPtrOrPtrVectorTy() ? DL.getIntPtrType(Ty) : Ty;
  Type *Whole = B.getIntNTy(Bits);
  Type *Padded = B.getIntNTy(alignTo(Bits, 32));
  Type *Word = B.getInt32Ty();
  auto *Statement = InlineAsm::get(FunctionType::get(Word, Word, false), "",
                                   DivergentCopy, /*hasSideEffects=*/false);
  auto Mark = [&](Value *X) {
    CallInst *Call = B.CreateCall(Statement, X);
    Call->setDoesNotAccessMemory();
    Call->setDoesNotThrow();
    return Call;
  };
  V = B.CreateZExt(B.CreateBitCast(B.CreateBitOrPointerCast(V, Numbers), Whole),
                   Padded);
  if (Bits <= 32) {
    V = Mark(V);
  } else {
    // The legalizer splits a wide operation into words.
    unsigned Count = divideCeil(Bits, 32);
    V = B.CreateBitCast(V, FixedVectorType::get(Word, Count));
    for (unsigned I = 0; I < Count; ++I)
      V = B.CreateInsertElement(V, Mark(B.CreateExtractElement(V, I)), I);
  }
  V = B.CreateTrunc(B.CreateBitCast(V, Padded), Whole);
  return B.CreateBitOrPointerCast(B.CreateBitCast(V, Numbers), Ty);
}

bool burnish::isMarkedDivergent(const Value *Word) {
  const auto *Call = dyn_cast<CallInst>(Word);
  return Call && Call->isInlineAsm() &&
         cast<InlineAsm>(Call->getCalledOperand())->getConstraintString() ==
             DivergentCopy;
}

namespace {
class Reveal : public FunctionPass {
public:
  static inline char ID = 0;
  Reveal() : FunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesCFG();
  }

  bool runOnFunction(Function &F) override {
    bool Changed = false;
    for (Instruction &I : make_early_inc_range(instructions(F)))
      if (burnish::isHidden(&I)) {
        I.replaceAllUsesWith(I.getOperand(0));
        I.eraseFromParent();
        Changed = true;
      }
    return Changed;
  }
};
} // namespace

static const RegisterPass<Reveal>
    RegisterReveal("burnish-reveal", "Burnish reveal hidden values");
