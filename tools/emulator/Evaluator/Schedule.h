// The order in which a wave runs the blocks of a function.

#ifndef BURNISH_EMULATOR_EVALUATOR_SCHEDULE_H
#define BURNISH_EMULATOR_EVALUATOR_SCHEDULE_H

#include "llvm/IR/CycleInfo.h"
#include <vector>

namespace burnish {

/// Lanes wait at positions, and a wave always goes on at the first that has
/// any. Every position comes after all that lead to it, and a loop's positions
/// lie together, so lanes meet as early as they can.
class Schedule {
public:
  struct Position {
    const llvm::BasicBlock *Block;
    /// The end of the loop that Block heads, where lanes wait to go round.
    bool Repeats = false;
    /// In a loop with several entries, which lanes meet is not settled.
    bool IsIrreducible = false;
  };

  explicit Schedule(const llvm::Function &F);

  llvm::ArrayRef<Position> positions() const { return Positions; }
  unsigned startOf(const llvm::BasicBlock *Block) const {
    return Starts.at(Block);
  }
  unsigned targetOf(const llvm::BasicBlock *From,
                    const llvm::BasicBlock *To) const;

private:
  void add(const llvm::Cycle *Loop,
           llvm::ArrayRef<const llvm::BasicBlock *> Blocks, bool IsIrreducible);

  llvm::CycleInfo Cycles;
  std::vector<Position> Positions;
  llvm::DenseMap<const llvm::BasicBlock *, unsigned> Starts, Ends;
};

} // namespace burnish

#endif
