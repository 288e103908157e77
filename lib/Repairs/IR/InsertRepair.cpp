// When a vector of one element is inserted into another, the IR translator
// keeps the old vector. This IR pass runs before it.

#include "Core/IRRulePass.h"
#include "llvm/IR/PatternMatch.h"

using namespace burnish;
using namespace llvm::PatternMatch;

static bool insertsWholeVector(const Instruction &I) {
  Value *Part = nullptr;
  return match(&I, m_Intrinsic<Intrinsic::vector_insert>(m_Value(),
                                                         m_Value(Part))) &&
         Part->getType() == I.getType() && Part != &I;
}

namespace {
class InsertRepair : public IRRulePass {
public:
  static inline char ID = 0;
  InsertRepair() : IRRulePass(ID, "whole_vector_insert_to_part") {}

private:
  bool run(Function &F) override {
    return rewriteEach(F, insertsWholeVector, [](Instruction &I) {
      I.replaceAllUsesWith(I.getOperand(1));
      I.eraseFromParent();
    });
  }
};
} // namespace

static const RegisterPass<InsertRepair>
    RegisterInsertRepair("burnish-insert-repair", "Burnish insert repair");
