#include "Core/Opaque.h"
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
