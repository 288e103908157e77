// An AMDGPU object file, loaded, relocated and decoded on demand.

#ifndef BURNISH_EMULATOR_MACHINE_PROGRAM_H
#define BURNISH_EMULATOR_MACHINE_PROGRAM_H

#include "Machine/Instruction.h"
#include "Memory.h"
#include "llvm/ADT/StringMap.h"

namespace llvm::object {
class ObjectFile;
} // namespace llvm::object

namespace burnish {

class Program {
public:
  struct Symbol {
    uint64_t Address = 0;
    uint64_t Size = 0;
  };
  struct Step {
    Action Run;
    unsigned Size = 0;
  };

  /// \p Features are those that llc was given, which an object does not hold.
  Program(const std::string &Path, std::string Features);
  Program(Program &&) noexcept = default;

  const Symbol *find(llvm::StringRef Name) const;
  /// All sections, as they lie from address::Code on.
  llvm::ArrayRef<uint8_t> image() const { return Image; }
  llvm::StringRef cpu() const { return Cpu; }
  unsigned generation() const { return Generation; }
  /// For a function whose target-features are \p Own.
  bool hasFeature(llvm::StringRef Name, llvm::StringRef Own) const;
  bool hasFlatScratch(llvm::StringRef Own) const;

  /// The instruction at \p Address, or null if that is outside the program.
  const Step *fetch(uint64_t Address, unsigned WaveSize);
  /// The share of a function's bytes that have run.
  double coverage(const Symbol &Function) const;

private:
  uint64_t place(llvm::ArrayRef<uint8_t> Bytes);
  void load(const llvm::object::ObjectFile &Object);
  void relocate(uint64_t Type, uint64_t Place, uint64_t Target, int64_t Addend);

  std::string Cpu, Features;
  unsigned Generation = 0;
  std::vector<uint8_t> Image;
  llvm::StringMap<Symbol> Symbols;
  std::vector<std::unique_ptr<Step>> Steps; ///< One slot for each dword.
};

} // namespace burnish

#endif
