#include "Analysis/ExactSum.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Operator.h"

using namespace burnish;

/// Past it, a sum counts as a variable.
static constexpr unsigned MaxExactSumDepth = 8;

static bool addsExactly(const Value *V, bool IsSigned) {
  if (const auto *Or = dyn_cast<PossiblyDisjointInst>(V))
    return Or->isDisjoint();
  const auto *Add = dyn_cast<AddOperator>(V);
  return Add && (IsSigned ? Add->hasNoSignedWrap() : Add->hasNoUnsignedWrap());
}

ExactSum::ExactSum(const Value *V, bool IsSigned)
    : IsSplit(addsExactly(V, IsSigned)) {
  SmallVector<std::pair<const Value *, unsigned>> Terms = {{V, 0}};
  while (!Terms.empty()) {
    auto [Term, Depth] = Terms.pop_back_val();
    if (const auto *Number = dyn_cast<ConstantInt>(Term)) {
      unsigned Width = Constant.getBitWidth();
      Constant += IsSigned ? Number->getValue().sextOrTrunc(Width)
                           : Number->getValue().zextOrTrunc(Width);
    } else if (Depth == MaxExactSumDepth || !addsExactly(Term, IsSigned)) {
      Variables.push_back(Term);
    } else {
      // Only sums of two variables count, so that x + 1 is split as far as x.
      auto Inputs = cast<User>(Term)->operand_values();
      Depth += none_of(Inputs, IsaPred<ConstantInt>);
      for (const Value *Input : Inputs)
        Terms.emplace_back(Input, Depth);
    }
  }
  sort(Variables);
}
