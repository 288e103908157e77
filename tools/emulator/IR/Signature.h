// Lays out the arguments and the results of a function in rows of memory, one
// for each work-item.

#ifndef BURNISH_EMULATOR_IR_SIGNATURE_H
#define BURNISH_EMULATOR_IR_SIGNATURE_H

#include "Machine/Call.h"

namespace llvm {
class Function;
class Type;
} // namespace llvm

namespace burnish {

struct Parameter {
  std::string Name;
  /// What the row holds: the value in whole bytes, or the contents of Pointee.
  llvm::Type *Type;
  unsigned Offset;
  std::optional<CallerBlock> Pointee;
};

struct Signature {
  /// Throws Unsupported if a type cannot be passed.
  explicit Signature(const llvm::Function &F);

  std::vector<Parameter> Parameters;
  /// What starts a row of results: the value in whole bytes, or in whole
  /// registers if the callee has to extend it. Null if there is none.
  llvm::Type *Result = nullptr;
  unsigned RowSize = 0;
  unsigned ResultSize = 0;
};

/// Whether \p F is started by the graphics pipeline, or by another shader.
bool isShader(const llvm::Function &F);

/// Splits the arguments and results of \p F into registers.
Call describeCall(const llvm::Function &F, const Signature &Rows);

} // namespace burnish

#endif
