// Runs workgroups of a kernel as the command processor would start them, or
// waves of a function or a shader.

#ifndef BURNISH_EMULATOR_MACHINE_DISPATCH_H
#define BURNISH_EMULATOR_MACHINE_DISPATCH_H

#include "Machine/Call.h"
#include "Machine/Program.h"

namespace burnish {

using Extent = std::array<uint16_t, 3>;

struct Launch {
  std::string Entry;
  Extent GroupSize = {1, 1, 1};
  /// The ids of the workgroups that run, one after the other.
  llvm::SmallVector<Extent, 2> Groups = {{0, 0, 0}};
  /// How many coordinates every image access has at least.
  unsigned ImageRank = 1;
  /// How many instructions all waves may run together.
  uint64_t StepLimit = 0;
  /// The lanes of each wave that start active.
  uint64_t Live = ~uint64_t(0);
  /// How to start a function or a shader. A kernel has a descriptor instead.
  const Call *Convention = nullptr;
};

enum class Ending { Finished, OutOfSteps, LeftProgram };

/// The wave size that a kernel, or else a function, was compiled for.
unsigned waveSizeOf(const Program &P, llvm::StringRef Entry,
                    llvm::StringRef Features);

/// \p Mem holds the program's image, the dispatch packet and the arguments.
Ending dispatch(Program &P, const Launch &L, Memory &Mem);

} // namespace burnish

#endif
