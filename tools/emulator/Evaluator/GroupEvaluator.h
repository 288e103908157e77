// Evaluates IR on the host, for a workgroup whose waves run in lockstep.
//
// Unlike compiled host code, this knows when the IR leaves a result open or is
// undefined, and it knows AMDGPU's address spaces, buffers and lanes.

#ifndef BURNISH_EMULATOR_EVALUATOR_GROUPEVALUATOR_H
#define BURNISH_EMULATOR_EVALUATOR_GROUPEVALUATOR_H

#include "IR/Cells.h"
#include "Machine/Dispatch.h"
#include <map>

namespace llvm {
class Function;
} // namespace llvm

namespace burnish {

/// What the meaning of IR needs to know of the GPU.
struct WaveTarget {
  unsigned WaveSize = 64;
  unsigned Generation = 9;
  bool HasUnsignedZeroBytes = false;
};

struct GroupStart {
  WaveTarget Target;
  /// For each parameter, a value for each work-item or one for all. A kernel
  /// takes none: it reads address::Arguments.
  std::vector<std::vector<Datum>> Arguments;
  /// The lanes of each wave that start active. The others of a pixel shader's
  /// quad are helpers.
  uint64_t Live = ~uint64_t(0);
  /// Go on after an obstacle, to find all work-items that meet one.
  bool FindsAllCulprits = true;
};

struct GroupOutcome {
  /// Why there is no outcome. Empty if there is one.
  llvm::StringRef Obstacle;
  /// The work-items, in order, that met an obstacle. Other inputs may get them
  /// past it.
  std::vector<unsigned> Culprits;
  /// Whether the IR was undefined, or stored poison.
  bool SawUndefined = false;
  /// Stores, texels and exports, at the interpreter's addresses.
  Cells Stored;
  /// For each work-item. Empty for one that returned nothing.
  std::vector<Datum> Returned;
  uint64_t Steps = 0;
  /// What some of the compare-and-swaps that failed looked for, by address.
  std::map<uint64_t, std::vector<uint8_t>> Awaited;
};

class Routines;

class GroupEvaluator {
public:
  explicit GroupEvaluator(const llvm::Function &Entry);
  ~GroupEvaluator();

  /// Whether the WaveTarget can change an outcome.
  bool dependsOnTarget() const;
  /// Runs the workgroups of \p How. Its step limit counts a wave's
  /// instructions. Throws Unsupported on reaching what is not modelled.
  GroupOutcome run(const Launch &How, const GroupStart &Start,
                   const InitialMemory &Initial);

private:
  std::unique_ptr<Routines> Code;
};

} // namespace burnish

#endif
