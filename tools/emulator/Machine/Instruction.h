// A decoded instruction.
//
// LLVM keeps the meaning of each MCInst operand private, but its printer spells
// all of it out. So an instruction is parsed from its disassembly, once.

#ifndef BURNISH_EMULATOR_MACHINE_INSTRUCTION_H
#define BURNISH_EMULATOR_MACHINE_INSTRUCTION_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include <functional>
#include <optional>
#include <string>

namespace burnish {

struct Wave;

/// Scalar registers that have a name, numbered after the ordinary ones.
enum NamedRegister : unsigned {
  Vcc = 106,
  Ttmp = 108,
  M0 = 124,
  Exec = 126,
  FlatScratch = 128,
  SharedBase = 130,
  PrivateBase = 132,
  NumScalarRegisters = 134,
};
constexpr unsigned FirstAccumulator = 256;
constexpr unsigned NumVectorRegisters = 512;

struct Operand {
  enum KindType {
    Off,
    Scalar,
    Vector,
    Scc,
    Integer,
    Float,
    Literal,
    List,
    Other
  };
  KindType Kind = Off;
  unsigned Register = 0;
  unsigned Count = 1; ///< Of registers.
  int64_t Value = 0;  ///< Of an inline integer or a literal.
  double Real = 0;    ///< Of an inline float.
  bool Neg = false;
  bool Abs = false;
  bool Sext = false;
  bool High = false; ///< The upper 16 bits are meant.
  llvm::StringRef Text;

  static Operand parse(llvm::StringRef Text);
  static Operand literal(int64_t Value) {
    Operand O;
    O.Kind = Literal;
    O.Value = Value;
    return O;
  }
  /// Each register of a range or of a bracketed list.
  llvm::SmallVector<unsigned, 4> registers() const;
};

struct Gpu {
  llvm::StringRef Name;
  unsigned Generation = 0; ///< The major version.
};

class Decoded {
public:
  /// The result points into \p Text.
  Decoded(llvm::StringRef Text, Gpu On);

  Gpu On;
  /// The mnemonic, less what only tells encodings and generations apart.
  std::string Name;
  llvm::SmallVector<Operand, 4> Operands;

  const Operand &operand(unsigned Index) const;

  // Reading a modifier takes it, so that one that nothing models stands out.
  std::optional<llvm::StringRef> take(llvm::StringRef Modifier);
  bool takeFlag(llvm::StringRef Modifier) { return take(Modifier).has_value(); }
  int64_t takeNumber(llvm::StringRef Modifier, int64_t Default = 0);
  /// Reads `op_sel:[1,0,1]` and the like, the first entry as bit 0.
  unsigned takeBits(llvm::StringRef Modifier, unsigned Default = 0);
  /// Whether the cache policy asks an atomic for the value that it replaced.
  bool takeReturnFlag();
  void takeCachePolicy();
  bool hasModifiersLeft() const { return !Modifiers.empty(); }

private:
  llvm::SmallVector<std::pair<llvm::StringRef, llvm::StringRef>, 4> Modifiers;
};

/// What one instruction does to a wave.
using Action = std::function<void(Wave &)>;

// Each returns no action for an instruction outside its group.
Action bindControl(Decoded &I);
Action bindLaneAccess(Decoded &I);
Action bindAlu(Decoded &I);
Action bindDpp(Decoded &I);
Action bindPermute(Decoded &I);
Action bindMatrixProduct(Decoded &I);
Action bindGraphics(Decoded &I);
Action bindMemory(Decoded &I);
Action bindImage(Decoded &I);

/// Throws Unsupported unless all of the instruction is understood.
Action bind(llvm::StringRef Text, Gpu On);

} // namespace burnish

#endif
