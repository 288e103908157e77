// Runs workgroups of a kernel, as the command processor would start them.

#ifndef BURNISH_EMULATOR_MACHINE_DISPATCH_H
#define BURNISH_EMULATOR_MACHINE_DISPATCH_H

#include "Machine/Program.h"

namespace burnish {

using Extent = std::array<uint16_t, 3>;

/// How a shader starts, which its object does not say.
struct ShaderStart {
  unsigned WaveSize;
  uint32_t Mode;
  /// So many SGPRs come from address::Arguments, and VGPRs from
  /// address::Inputs.
  static constexpr unsigned NumInputs = 48;
  static constexpr unsigned VectorStride = 256;
};

struct Launch {
  std::string Entry;
  Extent GroupSize = {1, 1, 1};
  /// The ids of the workgroups that run, one after the other.
  llvm::SmallVector<Extent, 2> Groups = {{0, 0, 0}};
  /// How many coordinates every image access has at least.
  unsigned ImageRank = 1;
  /// How many instructions all waves may run together.
  uint64_t StepLimit = 0;
  std::optional<ShaderStart> Shader;
};

enum class Ending { Finished, OutOfSteps, LeftProgram };

/// \p Mem holds the program's image, the dispatch packet and the arguments.
Ending dispatch(Program &P, const Launch &L, Memory &Mem);

} // namespace burnish

#endif
