// amdgpu-codegenprepare folds arithmetic into a select of constants, even
// through a bitcast to another number of lanes than the condition has. This IR
// pass runs before it, and hides such a select.

#include "Plugin/IRRulePass.h"
#include "llvm/IR/PatternMatch.h"

using namespace burnish;
using namespace llvm::PatternMatch;

static bool recastsLaneSelect(const Instruction &I) {
  Value *Condition = nullptr;
  return match(&I, m_BitCast(m_Select(m_Value(Condition), m_Constant(),
                                      m_Constant()))) &&
         Condition->getType()->isVectorTy() &&
         I.getType()->getScalarSizeInBits() !=
             I.getOperand(0)->getType()->getScalarSizeInBits();
}

namespace {
class SelectRepair : public IRRulePass {
public:
  static inline char ID = 0;
  SelectRepair() : IRRulePass(ID, "recast_select_to_opaque") {}

private:
  bool run(Function &F) override { return freezeInputs(F, recastsLaneSelect); }
};
} // namespace

static const RegisterPass<SelectRepair>
    RegisterSelectRepair("burnish-select-repair", "Burnish select repair");
