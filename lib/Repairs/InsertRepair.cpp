// When a vector of one element is inserted into another, the IR translator
// keeps the old vector. This IR pass runs before it.

#include "Plugin/IRRulePass.h"
#include "llvm/IR/PatternMatch.h"

using namespace burnish;
using namespace llvm::PatternMatch;

namespace {
class InsertRepair : public IRRulePass {
public:
  static inline char ID = 0;
  InsertRepair() : IRRulePass(ID, "whole_vector_insert_to_part") {}

private:
  bool run(Function &F) override {
    bool Changed = false;
    for (Instruction &I : make_early_inc_range(instructions(F))) {
      Value *Part = nullptr;
      if (!match(&I, m_Intrinsic<Intrinsic::vector_insert>(m_Value(),
                                                           m_Value(Part))) ||
          Part->getType() != I.getType() || Part == &I)
        continue;
      report(I);
      I.replaceAllUsesWith(Part);
      I.eraseFromParent();
      Changed = true;
    }
    return Changed;
  }
};
} // namespace

static const RegisterPass<InsertRepair>
    RegisterInsertRepair("burnish-insert-repair", "Burnish insert repair");
