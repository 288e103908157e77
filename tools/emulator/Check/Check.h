// Runs the machine code of one subject, and compares it with a reference.

#ifndef BURNISH_EMULATOR_CHECK_CHECK_H
#define BURNISH_EMULATOR_CHECK_CHECK_H

#include "IR/ItemMemory.h"
#include "IR/Subjects.h"
#include "Machine/Dispatch.h"
#include <map>
#include <set>

namespace burnish {

struct Verdict {
  enum StatusType { Match, Mismatch, Unchecked, NeedsReference };
  StatusType Status = Match;
  std::string Detail;
  /// The share of the code that ran.
  double Coverage = 0;
  /// Whether the IR was undefined, or stored poison, for some input.
  bool SawUndefined = false;
};

/// One run of a kernel, and what it has to leave in memory.
struct Trial {
  Launch How;
  uint64_t Seed = 0;
  Filling Kind = Filling::Bits;
  std::map<uint64_t, std::vector<uint8_t>> Blocks;
  Cells Expected;
  /// Other machine code gave Expected, so a NaN in it is not marked as one.
  bool IsUntyped = false;
  /// Says what went in and what came out, given the first wrong byte.
  std::function<std::string(const Trial &, Memory &Actual, uint64_t Address)>
      Explain;

  InitialMemory initialMemory(const Program *P = nullptr) const;
};

/// Builds of one subject that differ only in what they take undef to be.
using References = llvm::ArrayRef<Program *>;

struct Plan {
  std::vector<Trial> Trials;
  /// Why trials that were drawn could not be used.
  std::set<llvm::StringRef> Obstacles;
  bool SawUndefined = false;
};

/// With no \p Reference, evaluates the IR.
Plan planFunction(const Subject &S, uint64_t Seed, References Reference);
Plan planKernel(const Subject &S, uint64_t Seed, References Reference);

/// \p WaveSize is what llc was asked for, or 0.
Plan planShader(const Subject &S, uint64_t Seed, References Reference,
                unsigned WaveSize);

/// Fills the dispatch packet, and appends the hidden arguments.
void describeGrid(Trial &T, const llvm::Function &Kernel);
/// Runs \p Reference to fill in what \p T expects, and adds it to \p Into if it
/// shows anything.
void addByReference(Plan &Into, Trial T, References Reference);
Verdict check(const Plan &P, Program &Candidate);

/// How many coordinates every image access of \p Kernel has at least.
unsigned imageRank(const llvm::Function &Kernel);
/// The expected and the actual dword around a wrong byte.
std::string explainStore(const Trial &T, Memory &Actual, uint64_t Address);

} // namespace burnish

#endif
