// amdgpu-uniform-intrinsic-combine turns `ballot(c) == 0` with a uniform c into
// a negation that it takes for uniform everywhere, even after a loop that lanes
// leave at different times. It then drops the ballots and lane reads of that
// value. This IR pass makes the negation first, where the analysis sees it.

#include "Core/IRRulePass.h"
#include "llvm/IR/CycleInfo.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/PatternMatch.h"

using namespace burnish;

/// The ballot that \p I finds to be empty.
static const Instruction *findEmptyBallot(const Instruction &I) {
  using namespace PatternMatch;
  for (const Value *Operand : I.operands())
    if (match(Operand, m_Intrinsic<Intrinsic::amdgcn_ballot>()) &&
        match(&I, m_c_SpecificICmp(CmpInst::ICMP_EQ, m_Value(), m_Zero())))
      return cast<Instruction>(Operand);
  return nullptr;
}

static void negateOpposite(Instruction &Compare) {
  cast<ICmpInst>(Compare).setPredicate(CmpInst::ICMP_NE);
  Instruction *Not =
      BinaryOperator::CreateNot(&Compare, "", std::next(Compare.getIterator()));
  Not->setDebugLoc(Compare.getDebugLoc());
  Compare.replaceAllUsesWith(Not);
  Not->setOperand(0, &Compare);
}

namespace {
class BallotRepair : public IRRulePass {
public:
  static inline char ID = 0;
  BallotRepair() : IRRulePass(ID, "empty_ballot_to_negation") {}

private:
  bool run(Function &F) override {
    if (none_of(instructions(F), findEmptyBallot))
      return false;
    CycleInfo Cycles;
    Cycles.compute(F);
    return rewriteEach(
        F,
        [&](const Instruction &I) {
          const Instruction *Ballot = findEmptyBallot(I);
          return Ballot && Cycles.getCycle(Ballot->getParent());
        },
        negateOpposite);
  }
};
} // namespace

static const RegisterPass<BallotRepair>
    RegisterBallotRepair("burnish-ballot-repair", "Burnish ballot repair");
