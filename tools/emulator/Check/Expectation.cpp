#include "Check/Expectation.h"
#include "Support.h"

using namespace burnish;
using namespace llvm;

/// With the patience of a check, this covers a long division at -O0.
constexpr uint64_t MachineStepsPerInstruction = 100;

GroupOutcome burnish::evaluateTrial(GroupEvaluator &Evaluator, Trial &T,
                                    const GroupStart &Start) {
  GroupOutcome First = Evaluator.run(T.How, Start, T.initialMemory());
  size_t NumBlocks = T.Blocks.size();
  for (const auto &Block : First.Awaited)
    if (mix(T.Seed, 0) % 2 &&
        (Block.first < address::Code ||
         address::inAperture(Block.first, address::Shared)))
      T.Blocks.insert(Block);
  if (T.Blocks.size() == NumBlocks)
    return First;
  GroupOutcome Second = Evaluator.run(T.How, Start, T.initialMemory());
  Second.SawUndefined |= First.SawUndefined;
  return Second;
}

void burnish::addOutcome(Plan &Into, Trial T, GroupOutcome O) {
  Into.SawUndefined |= O.SawUndefined;
  if (!O.Obstacle.empty()) {
    Into.Obstacles.insert(O.Obstacle);
    return;
  }
  O.Stored.insert_range(T.Expected);
  T.Expected = std::move(O.Stored);
  T.How.StepLimit = 10'000 + MachineStepsPerInstruction * O.Steps;
  if (any_of(T.Expected, [](const auto &Entry) {
        return Entry.second.State < Certainty::Open;
      }))
    Into.Trials.push_back(std::move(T));
  else
    Into.Obstacles.insert(T.Expected.empty() ? "it stored nothing"
                                             : "the IR left every result open");
}
