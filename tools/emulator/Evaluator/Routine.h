// A function made ready to run: its values numbered, its instructions bound.

#ifndef BURNISH_EMULATOR_EVALUATOR_ROUTINE_H
#define BURNISH_EMULATOR_EVALUATOR_ROUTINE_H

#include "Evaluator/Execution.h"
#include "llvm/IR/Value.h"

namespace burnish {

/// Where a value lies, counted in scalars: in a frame, or among the constants.
struct Slot {
  unsigned First = 0, Count = 0;
  bool IsConstant = false;
};

struct Step {
  enum KindType : uint8_t { Plain, Call, Barrier, Fence, Branch, Return };
  /// In which lanes it runs, beyond those that are live and active.
  enum ReachType : uint8_t { Exact, Helpers, MaybeAll, Quads, All };

  const llvm::Instruction *Source;
  KindType Kind = Plain;
  ReachType Reach = Exact;
  Meaning Run = nullptr;
  llvm::SmallVector<Slot, 3> Operands = {};
  Slot Result = {};
  Datum Zero = {};
};

struct Edge {
  unsigned Target;
  /// To a phi, from its value.
  llvm::SmallVector<std::pair<Slot, Slot>, 2> Moves;
};

/// The code at a position of the Schedule.
struct Stretch {
  /// None at the end of a loop, whose one edge leads to its header.
  std::vector<Step> Steps;
  llvm::SmallVector<Edge, 2> Edges;
  bool IsIrreducible = false;
  /// Lanes that wait here have nothing left to do.
  bool OnlyReturns = false;
};

struct Routine {
  Routine(const llvm::Function &F, Globals &Variables);

  const llvm::Function &Source;
  std::vector<Stretch> Stretches;
  std::vector<Slot> Parameters;
  std::vector<Scalar> Constants;
  unsigned NumScalars = 0;
  bool HasWideSteps = false, HasIrreducibleLoop = false;
  /// The values of frames that have ended, to be used again.
  std::vector<std::vector<Scalar>> Spare;
};

/// An entry and what it calls, each prepared when it is first reached.
class Routines {
public:
  explicit Routines(const llvm::Function &Entry);
  Routine &get(const llvm::Function &F);

  const llvm::Function &Entry;
  Globals Variables;
  /// What the entry, or anything that it may call, does.
  bool DependsOnTarget = false, MayUseHelpers = false;

private:
  llvm::DenseMap<const llvm::Function *, std::unique_ptr<Routine>> Prepared;
};

/// Checks the attributes and metadata that limit a parameter, a result, or the
/// arguments of a call. Null if there is nothing to check.
Meaning promiseOfValue(const llvm::Value &V);
Meaning promiseOfUse(const llvm::Use &U);

} // namespace burnish

#endif
