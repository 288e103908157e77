// amdgpu-codegenprepare's foldBinOpIntoSelect folds arithmetic into a select of
// constants, even through a bitcast to another number of lanes than the
// condition has. This IR pass runs before it, and hides such a select.

#include "Core/IRRulePass.h"
#include "Core/Opaque.h"

using namespace burnish;

static constexpr unsigned MaxSelectDistance = 32;

/// Each fold makes a new select, so one may yet take the place of \p V.
static bool mayBecomeLaneSelect(const Value *V) {
  for (unsigned Steps = 0; Steps < MaxSelectDistance; ++Steps) {
    if (const auto *Select = dyn_cast<SelectInst>(V))
      return Select->getCondition()->getType()->isVectorTy();
    if (!isa<CastInst, BinaryOperator>(V))
      return false;
    const auto *I = cast<Instruction>(V);
    V = I->getOperand(isa<Constant>(I->getOperand(0)) ? I->getNumOperands() - 1
                                                      : 0);
  }
  return true;
}

static bool recastsLaneSelect(const Instruction &I) {
  if (!isa<BitCastInst>(I))
    return false;
  Type *From = I.getOperand(0)->getType();
  return From->isVectorTy() &&
         From != I.getType()->getWithNewType(From->getScalarType()) &&
         mayBecomeLaneSelect(I.getOperand(0));
}

namespace {
class SelectRepair : public IRRulePass {
public:
  static inline char ID = 0;
  SelectRepair() : IRRulePass(ID, "recast_select_to_opaque") {}

private:
  bool run(Function &F) override {
    return rewriteEach(F, recastsLaneSelect,
                       [](Instruction &I) { hide(I.getOperandUse(0)); });
  }
};
} // namespace

static const RegisterPass<SelectRepair>
    RegisterSelectRepair("burnish-select-repair", "Burnish select repair");
