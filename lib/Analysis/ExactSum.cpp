#include "Analysis/ExactSum.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Operator.h"

using namespace burnish;

/// Past it, a sum counts as a variable.
static constexpr unsigned MaxExactSumDepth = 8;

/// The opcode of \p V if it cannot wrap, and otherwise 0.
static unsigned exactOpcode(const Value *V, bool IsSigned) {
  if (const auto *Or = dyn_cast<PossiblyDisjointInst>(V))
    return Or->isDisjoint() ? Instruction::Add : 0;
  const auto *Step = dyn_cast<OverflowingBinaryOperator>(V);
  return Step && (IsSigned ? Step->hasNoSignedWrap()
                           : Step->hasNoUnsignedWrap())
             ? Step->getOpcode()
             : 0;
}

void ExactSum::addVariable(const Value *Variable, uint64_t Factor) {
  uint64_t &Total = Variables[Variable];
  Total += Factor;
  if (Total == 0)
    Variables.erase(Variable);
}

ExactSum::ExactSum(const Value *V, bool IsSigned,
                   function_ref<bool(const Value *)> IsDefined)
    : IsSplit(exactOpcode(V, IsSigned) == Instruction::Add) {
  auto Extend = [&](const ConstantInt &Number) {
    return (IsSigned ? Number.getValue().sextOrTrunc(64)
                     : Number.getValue().zextOrTrunc(64))
        .getZExtValue();
  };
  SmallVector<std::tuple<const Value *, uint64_t, unsigned>> Terms = {
      {V, 1, 0}};
  while (!Terms.empty()) {
    auto [Term, Factor, Depth] = Terms.pop_back_val();
    if (const auto *Number = dyn_cast<ConstantInt>(Term)) {
      Constant += Factor * Extend(*Number);
      continue;
    }
    unsigned Opcode =
        Depth < MaxExactSumDepth && (!IsDefined || IsDefined(Term))
            ? exactOpcode(Term, IsSigned)
            : 0;
    if (Opcode)
      Steps.insert(Term);
    const Value *X = Opcode ? cast<User>(Term)->getOperand(0) : nullptr;
    const Value *Y = Opcode ? cast<User>(Term)->getOperand(1) : nullptr;
    const auto *Number = dyn_cast_or_null<ConstantInt>(Y);
    if (Opcode == Instruction::Add || Opcode == Instruction::Sub) {
      // Only sums of two variables count, so that x + 1 is split as far as x.
      Depth += !Number && !isa<ConstantInt>(X);
      Terms.emplace_back(X, Factor, Depth);
      Terms.emplace_back(Y, Opcode == Instruction::Add ? Factor : -Factor,
                         Depth);
    } else if (Opcode == Instruction::Mul && Number) {
      Terms.emplace_back(X, Factor * Extend(*Number), Depth + 1);
    } else if (Opcode == Instruction::Shl && Number &&
               Number->getValue().ult(64)) {
      Terms.emplace_back(X, Factor << Number->getZExtValue(), Depth + 1);
    } else {
      addVariable(Term, Factor);
    }
  }
}
