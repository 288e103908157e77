// Finds what can be checked in a module, and prepares it to be run.

#ifndef BURNISH_EMULATOR_IR_SUBJECTS_H
#define BURNISH_EMULATOR_IR_SUBJECTS_H

#include "IR/Signature.h"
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

/// A function or a shader that is compiled, and how to call it.
struct Variant {
  const llvm::Function *Code;
  Call Convention;
  /// What the IR's evaluator runs: a kernel that applies a plain function to
  /// the row of each work-item, or the shader.
  const llvm::Function *Model = nullptr;
};

/// A kernel, a shader or a plain function.
struct Subject {
  unsigned Index;
  std::string Name;
  /// Why it cannot be checked, if so.
  std::string Refusal;

  /// Null unless it is a kernel.
  llvm::Function *Kernel = nullptr;
  bool IsShader = false;

  std::optional<Signature> Rows;
  /// It as written. For a plain function, then a copy with arguments in SGPRs.
  llvm::SmallVector<Variant, 2> Variants;
  llvm::SmallVector<llvm::Function *, 2> LdsOwners;

  /// What is run for it: nothing if it was refused.
  llvm::SmallVector<const llvm::Function *, 2> entries() const;
};

struct Preparation {
  /// The indices of the subjects to keep; all if empty.
  llvm::ArrayRef<unsigned> Only;
  /// Refuse functions whose attributes name another processor.
  std::string Cpu;
  /// Drop fast-math freedom, which only the IR evaluator can allow for.
  bool Strict = false;
  /// Replaces undef and poison.
  std::optional<double> Undef;
  /// The module is for the evaluator, and will not be compiled.
  bool AddsModels = false;
};

/// Leaves in \p M only the subjects, named burnish.INDEX.KIND, and
/// what they use.
std::vector<Subject> prepare(llvm::Module &M, const Preparation &How);

} // namespace burnish

#endif
