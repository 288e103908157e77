// Functions and calls that stock GlobalISel does not know.

#include "Core/IRRuleSet.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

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

static bool readsWrappedSymbol(Instruction &I, const IRContext &) {
  return any_of(I.operand_values(), IsaPred<DSOLocalEquivalent, NoCFIValue>);
}

static void unwrapSymbols(Instruction &I, const IRContext &) {
  for (Use &Input : I.operands())
    if (isa<DSOLocalEquivalent, NoCFIValue>(Input))
      Input.set(cast<Constant>(Input)->getOperand(0));
}

/// A token goes once its readers have.
static bool canDropToken(Instruction &I, const IRContext &) {
  if (isa<ConvergenceControlInst>(I))
    return I.use_empty();
  const auto *Call = dyn_cast<CallInst>(&I);
  return Call && Call->getOperandBundle(LLVMContext::OB_convergencectrl);
}

static void dropToken(Instruction &I, const IRContext &) {
  if (!isa<ConvergenceControlInst>(I)) {
    CallBase *Plain = CallBase::removeOperandBundle(
        cast<CallInst>(&I), LLVMContext::OB_convergencectrl, I.getIterator());
    Plain->copyMetadata(I);
    I.replaceAllUsesWith(Plain);
  }
  I.eraseFromParent();
}

static bool invertsUndefinedInput(Instruction &I, const IRContext &) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  return Call &&
         is_contained(
             {Intrinsic::amdgcn_rcp_legacy, Intrinsic::amdgcn_rsq_legacy},
             Call->getIntrinsicID()) &&
         isa<UndefValue>(Call->getArgOperand(0));
}

static void giveNaN(Instruction &I, const IRContext &) {
  replaceAndErase(I, isa<PoisonValue>(I.getOperand(0))
                         ? I.getOperand(0)
                         : ConstantFP::getQNaN(I.getType()));
}

static constexpr IRRule SymbolRules[] = {
    {"spir_kernel_to_kernel", isInSpirKernel, makeOwnKernel},
    {"unknown_intrinsic_to_function", callsUnknownIntrinsic, escapeName},
    {"wrapped_symbol_to_symbol", readsWrappedSymbol, unwrapSymbols},
    {"convergence_token_to_none", canDropToken, dropToken},
    {"undefined_legacy_inverse_to_nan", invertsUndefinedInput, giveNaN},
};

static const RegisterPass<IRRulesPass<SymbolRules>>
    RegisterSymbols("burnish-symbols", "Burnish symbols");
