// Functions that call lowering does not know: kernels in SPIR's convention, and
// those with the name of an intrinsic that this LLVM lacks.

#include "Core/IRRuleSet.h"

using namespace burnish;

static bool isInSpirKernel(Instruction &I, const IRContext &) {
  return I.getFunction()->getCallingConv() == CallingConv::SPIR_KERNEL;
}

static void makeOwnKernel(Instruction &I, const IRContext &) {
  I.getFunction()->setCallingConv(CallingConv::AMDGPU_KERNEL);
}

static bool callsUnknownIntrinsic(Instruction &I, const IRContext &) {
  const auto *Call = dyn_cast<CallInst>(&I);
  const Function *Callee = Call ? Call->getCalledFunction() : nullptr;
  return Callee && Callee->isIntrinsic() && !Callee->getIntrinsicID();
}

/// The symbol is the name without this prefix.
static void escapeName(Instruction &I, const IRContext &) {
  Function &Callee = *cast<CallInst>(I).getCalledFunction();
  Callee.setName("\1" + Callee.getName().str());
}

static constexpr IRRule SymbolRules[] = {
    {"spir_kernel_to_kernel", isInSpirKernel, makeOwnKernel},
    {"unknown_intrinsic_to_function", callsUnknownIntrinsic, escapeName},
};

static const RegisterPass<IRRulesPass<SymbolRules>>
    RegisterSymbols("burnish-symbols", "Burnish symbols");
