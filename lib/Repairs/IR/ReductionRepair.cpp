// LLVM's constant folder holds that any wave reduction of a constant is that
// constant. A sum, difference or parity also depends on how many lanes are on.
// This IR pass hides the operand, which may yet turn out to be a constant.

#include "Core/IRRulePass.h"
#include "Core/Opaque.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace burnish;

static bool countsLanes(const Instruction &I) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  return Call && is_contained({Intrinsic::amdgcn_wave_reduce_add,
                               Intrinsic::amdgcn_wave_reduce_sub,
                               Intrinsic::amdgcn_wave_reduce_xor,
                               Intrinsic::amdgcn_wave_reduce_fadd,
                               Intrinsic::amdgcn_wave_reduce_fsub},
                              Call->getIntrinsicID());
}

namespace {
class ReductionRepair : public IRRulePass {
public:
  static inline char ID = 0;
  ReductionRepair() : IRRulePass(ID, "counting_reduction_input_to_opaque") {}

private:
  bool run(Function &F) override {
    return rewriteEach(F, countsLanes,
                       [](Instruction &I) { hide(I.getOperandUse(0)); });
  }
};
} // namespace

static const RegisterPass<ReductionRepair>
    RegisterReductionRepair("burnish-reduction-repair",
                            "Burnish reduction repair");
