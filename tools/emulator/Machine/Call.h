// Calls a function, or starts a shader, by its calling convention.
//
// No compiled code takes part in passing arguments and results, so a compiler
// that is wrong about them cannot agree with itself.

#ifndef BURNISH_EMULATOR_MACHINE_CALL_H
#define BURNISH_EMULATOR_MACHINE_CALL_H

#include "Machine/Wave.h"
#include "Memory.h"
#include <optional>
#include <string>

namespace burnish {

class Program;

/// Scratch of the caller's that an argument points to.
struct CallerBlock {
  unsigned Size;
  unsigned Alignment;
  bool IsByValue = false;
  /// Where a row of results takes what the callee leaves in it.
  std::optional<unsigned> ResultOffset;
};

/// One register's worth of an argument or a result.
struct PassedWord {
  enum ExtensionType { Any, Zero, Sign };

  /// In a row of inputs or results. Of a pointer, where its block's bytes are.
  unsigned Offset = 0;
  unsigned Bits = 32;
  ExtensionType Extension = Any;
  /// It belongs in an SGPR. Every lane's argument then comes from row 0.
  bool IsScalar = false;
  /// Where a result lies if it is returned in memory.
  unsigned Home = 0;
  std::optional<CallerBlock> Pointee;
};

/// Each lane takes a row at address::Inputs and leaves one at address::Results.
struct Call {
  enum ConventionType { Plain, Graphics, Shader, Chain };
  /// Where a shader finds the descriptor of scratch. Mesa's implicit buffer
  /// takes s0 and s1; PAL's table is named by an ordinary argument.
  enum ScratchSourceType { Relocation, ImplicitBuffer, TableInS0, TableInS8 };
  /// The high half of PAL's tables: the stack of no work-item.
  static constexpr uint64_t DriverTables = address::Stacks;
  /// A register that the callee failed to keep counts as a store, at this
  /// address plus its number. VGPRs count from FirstVector.
  static constexpr uint64_t Clobbers = address::Results - 1024;
  static constexpr unsigned FirstVector = 256;

  ConventionType Convention = Plain;
  ScratchSourceType ScratchSource = Relocation;
  std::vector<PassedWord> Arguments, Results;
  /// The first argument then points to the result.
  bool ReturnsInMemory = false;
  /// The IR may ask for that, with a lane write or in assembly.
  bool MayWriteInactiveLanes = false;
  /// Of a shader that jumps to the next: where a row of results takes the
  /// address and then EXEC, in 64 bits each. Results are that one's arguments.
  std::optional<unsigned> JumpOffset;
  unsigned RowSize = 0, ResultSize = 0;
  /// A bit for each of s4 to s15 that holds an implicit argument.
  uint32_t ImplicitRegisters = 0;
  uint32_t Mode = 0;
  /// The function's target-features.
  std::string Features;
  /// A kernel that owns the function's LDS variables, if it has any.
  std::string LdsOwner;

  static bool isClobber(uint64_t Address) {
    return Address >= Clobbers && Address < address::Results;
  }
  bool isShader() const { return Convention >= Shader; }
};

/// One call, from the callee's first instruction to its return.
class CallFrame {
public:
  /// Puts the arguments in place. \p W has its first address and its lanes.
  CallFrame(const Call &C, const Program &P, Wave &W, uint64_t End,
            uint32_t LdsId);

  bool hasEnded() const;
  /// Stores the results, and checks what the callee had to keep.
  void leave();

private:
  void passImplicitArguments(uint32_t LdsId);
  void passArguments();
  void passScratchBuffer();
  uint32_t argument(const PassedWord &Word, unsigned Lane) const;
  void fillBlock(const PassedWord &Word, uint32_t Address);
  void storeResults(unsigned Lane);
  void markKeptRegisters();
  bool hasLostVector(unsigned N) const;
  void checkKeptRegisters();

  const Call &C;
  Wave &W;
  bool HasFlatScratch;
  uint64_t ReturnAddress, ProgramSize, Lanes;
  uint32_t StackPointer = 0;
  /// The address of each argument's block.
  llvm::SmallVector<std::pair<const PassedWord *, uint32_t>> Blocks;
  llvm::SmallVector<std::pair<unsigned, uint32_t>, 80> KeptScalars;
  /// The VGPRs on entry.
  std::vector<Wave::Lanes> CallerVectors;
};

} // namespace burnish

#endif
