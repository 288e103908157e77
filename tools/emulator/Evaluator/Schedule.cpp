#include "Evaluator/Schedule.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Function.h"

using namespace burnish;
using namespace llvm;

Schedule::Schedule(const Function &F) {
  Cycles.compute(const_cast<Function &>(F));
  add(nullptr, to_vector(ReversePostOrderTraversal<const Function *>(&F)),
      false);
}

/// \p Blocks are those of \p Loop, in reverse post-order.
void Schedule::add(const Cycle *Loop, ArrayRef<const BasicBlock *> Blocks,
                   bool IsIrreducible) {
  for (auto [Index, Block] : enumerate(Blocks)) {
    if (Starts.contains(Block))
      continue;
    const Cycle *Inner = Cycles.getCycle(Block);
    if (Inner == Loop) {
      Starts[Block] = Positions.size();
      Positions.push_back({Block, false, IsIrreducible});
      continue;
    }
    while (Inner->getParentCycle() != Loop)
      Inner = Inner->getParentCycle();
    add(Inner,
        filter_to_vector(
            Blocks.drop_front(Index),
            [&](const BasicBlock *B) { return Inner->contains(B); }),
        IsIrreducible || !Inner->isReducible());
    Ends[Inner->getHeader()] = Positions.size();
    Positions.push_back({Inner->getHeader(), true});
  }
}

unsigned Schedule::targetOf(const BasicBlock *From,
                            const BasicBlock *To) const {
  return Ends.contains(To) && Cycles.getCycle(To)->contains(From)
             ? Ends.at(To)
             : Starts.at(To);
}
