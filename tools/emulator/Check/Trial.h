// One run of a kernel, and what it has to leave in memory.

#ifndef BURNISH_EMULATOR_CHECK_TRIAL_H
#define BURNISH_EMULATOR_CHECK_TRIAL_H

#include "Evaluator/Encoding.h"
#include "Machine/Dispatch.h"
#include <map>

namespace llvm {
class Function;
} // namespace llvm

namespace burnish {

struct Trial {
  explicit Trial(const llvm::Function &Kernel);

  Launch How;
  uint64_t Seed = 0;
  Filling Kind = Filling::Bits;
  std::map<uint64_t, std::vector<uint8_t>> Blocks;
  Cells Expected;
  /// Other machine code gave Expected, so a NaN in it is not marked as one.
  bool IsUntyped = false;
  /// No pointer argument names LDS, so variables may take all of it.
  bool IgnoresShared = false;
  /// Says what went in and what came out, given the first wrong byte.
  std::function<std::string(const Trial &, Memory &Actual, uint64_t Address)>
      Explain;

  InitialMemory initialMemory(const Program *P = nullptr) const;
  /// Fills the dispatch packet, and appends the hidden arguments.
  void describeGrid(const llvm::Function &Kernel);

  /// What is not in Expected has to stay as it is in \p Initial.
  Cell expectedCell(const InitialMemory &Initial, uint64_t Address) const;
  uint64_t expectedInteger(const InitialMemory &Initial, uint64_t Address,
                           unsigned Size) const;
  /// The expected and the actual dword around a wrong byte.
  std::string explainStore(Memory &Actual, uint64_t Address) const;
};

} // namespace burnish

#endif
