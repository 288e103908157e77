// Finds what can be checked in a module, and makes a kernel of each.

#ifndef BURNISH_EMULATOR_IR_SUBJECTS_H
#define BURNISH_EMULATOR_IR_SUBJECTS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include <optional>
#include <string>
#include <vector>

namespace llvm {
class Function;
class Module;
class Type;
} // namespace llvm

namespace burnish {

/// The most work-items that run a plain function together.
constexpr unsigned MaxRows = 64;

struct Parameter {
  std::string Name;
  llvm::Type *Type;
  unsigned Offset; ///< In a row of inputs.
  bool IsUniform;  ///< Marked inreg: every work-item reads row 0.
};

/// A kernel, a shader, or a plain function with the kernels that wrap it. A
/// wrapper takes address::Inputs twice and address::Results, and applies the
/// function to the row of each work-item.
struct Subject {
  unsigned Index;
  std::string Name;
  /// Why it cannot be checked, if so.
  std::string Refusal;

  /// A kernel or a shader, which runs as it is.
  llvm::Function *Kernel = nullptr;
  bool IsShader = false;

  llvm::Function *Divergent = nullptr;
  llvm::Function *Uniform = nullptr;
  std::vector<Parameter> Parameters;
  llvm::Type *Result = nullptr;
  unsigned RowSize = 0;
  unsigned ResultSize = 0;

  /// What is compiled for it: nothing if it was refused.
  llvm::SmallVector<const llvm::Function *, 2> entries() const;
};

struct Preparation {
  /// The indices of the subjects to keep; all if empty.
  llvm::ArrayRef<unsigned> Only;
  /// Refuse functions whose attributes name another processor.
  std::string Cpu;
  /// Also drop nnan and ninf, which only the IR evaluator can allow for.
  bool Strict = false;
  /// Replaces undef and poison.
  std::optional<double> Undef;
};

/// Leaves in \p M only the subjects' kernels, named burnish.INDEX.KIND, and
/// what they use. Takes away whatever lets two right results differ.
std::vector<Subject> prepare(llvm::Module &M, const Preparation &How);

} // namespace burnish

#endif
