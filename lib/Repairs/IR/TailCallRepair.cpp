// Turns into plain calls the tail calls that the IR translator gets wrong.

#include "Core/IRRuleSet.h"

using namespace burnish;

/// What is left of s0 to s27 beside the hidden inputs.
static constexpr unsigned MaxScalarDwords = 12;

static const CallInst *asTailCall(const Instruction &I) {
  const auto *Call = dyn_cast<CallInst>(&I);
  return Call && Call->getTailCallKind() == CallInst::TCK_Tail ? Call : nullptr;
}

static bool isScalarArgument(const Use &Argument) {
  const auto &Call = *cast<CallInst>(Argument.getUser());
  return Call.paramHasAttr(Call.getArgOperandNo(&Argument), Attribute::InReg);
}

/// A graphics function keeps the SGPRs of its inreg arguments for its caller,
/// so a tail call must find them unchanged. The translator checks that, but
/// takes the Nth register for the Nth argument.
static bool misleadsTranslator(Instruction &I, const IRContext &C) {
  auto FillsOneRegister = [&](const Use &Argument) {
    Type *Ty = Argument->getType();
    return (Ty->isIntOrPtrTy() || Ty->isFloatingPointTy()) &&
           C.Query.DL.getTypeSizeInBits(Ty) <= 32;
  };
  const CallInst *Call = asTailCall(I);
  return Call && Call->getCallingConv() == CallingConv::AMDGPU_Gfx &&
         any_of(Call->args(), isScalarArgument) &&
         !all_of(Call->args(), FillsOneRegister);
}

/// An upper bound: a short element may take a register of its own.
static uint64_t countDwords(Type *Ty, const DataLayout &Layout) {
  if (auto *Vector = dyn_cast<FixedVectorType>(Ty))
    return Vector->getNumElements() *
           countDwords(Vector->getElementType(), Layout);
  uint64_t Bytes = Layout.getTypeStoreSize(Ty);
  return Ty->isAggregateType() ? Bytes : divideCeil(Bytes, 4);
}

static bool isCrowded(Instruction &I, const IRContext &C) {
  const CallInst *Call = asTailCall(I);
  if (!Call)
    return false;
  uint64_t Dwords = 0;
  for (const Use &Argument : make_filter_range(Call->args(), isScalarArgument))
    Dwords += countDwords(Argument->getType(), C.Query.DL);
  return Dwords > MaxScalarDwords;
}

static void dropTailMark(Instruction &I, const IRContext &) {
  cast<CallInst>(I).setTailCall(false);
}

static const IRRule TailCallRules[] = {
    {"graphics_tail_call_to_call", misleadsTranslator, dropTailMark},
    {"crowded_tail_call_to_call", isCrowded, dropTailMark},
};

static const RegisterPass<IRRulesPass<TailCallRules>>
    RegisterTailCallRepair("burnish-tail-call-repair",
                           "Burnish tail call repair");
