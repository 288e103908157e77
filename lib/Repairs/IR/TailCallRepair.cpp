// A graphics function keeps the SGPRs of its inreg arguments for its caller, so
// a tail call must find them unchanged. The IR translator checks that, but
// takes the Nth register for the Nth argument. This IR pass runs before it.

#include "Core/IRRulePass.h"

using namespace burnish;

static bool misleadsTranslator(const Instruction &I) {
  if (!isa<CallInst>(I))
    return false;
  const auto &Call = cast<CallInst>(I);
  auto IsScalar = [&](const Use &Argument) {
    return Call.paramHasAttr(Call.getArgOperandNo(&Argument), Attribute::InReg);
  };
  auto FillsOneRegister = [&](const Use &Argument) {
    Type *Ty = Argument->getType();
    return (Ty->isIntOrPtrTy() || Ty->isFloatingPointTy()) &&
           Call.getDataLayout().getTypeSizeInBits(Ty) <= 32;
  };
  return Call.getTailCallKind() == CallInst::TCK_Tail &&
         Call.getCallingConv() == CallingConv::AMDGPU_Gfx &&
         any_of(Call.args(), IsScalar) &&
         !all_of(Call.args(), FillsOneRegister);
}

namespace {
class TailCallRepair : public IRRulePass {
public:
  static inline char ID = 0;
  TailCallRepair() : IRRulePass(ID, "graphics_tail_call_to_call") {}

private:
  bool run(Function &F) override {
    return rewriteEach(F, misleadsTranslator, [](Instruction &I) {
      cast<CallInst>(I).setTailCall(false);
    });
  }
};
} // namespace

static const RegisterPass<TailCallRepair>
    RegisterTailCallRepair("burnish-tail-call-repair",
                           "Burnish tail call repair");
