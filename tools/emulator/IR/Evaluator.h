// Evaluates IR on the host, one work-item at a time.
//
// Unlike compiled host code, this knows when the IR leaves a result open or is
// undefined, and it knows AMDGPU's address spaces and buffers.

#ifndef BURNISH_EMULATOR_IR_EVALUATOR_H
#define BURNISH_EMULATOR_IR_EVALUATOR_H

#include "IR/ItemMemory.h"

namespace llvm {
class BasicBlock;
class CallBase;
class Constant;
class Function;
class GEPOperator;
class GlobalObject;
class GlobalVariable;
class Instruction;
class MemIntrinsic;
class User;
class Value;
} // namespace llvm

namespace burnish {

class Evaluator {
public:
  explicit Evaluator(const llvm::Function &Kernel);

  /// Throws Undefined or Unsupported if there is no result.
  void run(unsigned Item, llvm::ArrayRef<uint64_t> Arguments, ItemMemory &Mem);

private:
  Datum get(const llvm::Value *V);
  /// The bits of a scalar that decides a branch or an address.
  llvm::APInt decisive(const llvm::Value *V);
  uint64_t address(const llvm::Value *Pointer, uint64_t Alignment);
  Datum filled(llvm::Type *T, Certainty State) const;
  Datum constant(const llvm::Constant &C);
  Datum variable(const llvm::GlobalVariable &G);
  Datum pointerTo(const llvm::Function &F);
  const llvm::Function &pointee(const llvm::Value *Pointer);

  /// Runs \p F, whose arguments have their values, and gives what it returns.
  Datum runBody(const llvm::Function &F);
  void enter(const llvm::BasicBlock &To, const llvm::BasicBlock *From);
  const llvm::BasicBlock *successor(const llvm::Instruction &Terminator);
  Datum execute(const llvm::Instruction &I);
  Datum laneByLane(const llvm::Instruction &I, unsigned NumOperands);
  Datum rearrange(const llvm::Instruction &I);
  Datum reinterpret(const Datum &From, llvm::Type *To) const;
  Datum castPointer(const llvm::User &Cast, unsigned Opcode);
  Datum offsetPointer(const llvm::GEPOperator &Step);

  Datum call(const llvm::CallBase &Call);
  Datum callFunction(const llvm::CallBase &Call);
  Datum withOverflow(const llvm::CallBase &Call);
  Datum accessBuffer(const llvm::CallBase &Call, bool IsScalar, bool IsStore);
  void writeBlock(const llvm::MemIntrinsic &Call);

  const llvm::Function &Kernel;
  const llvm::DataLayout &Layout;
  llvm::DenseMap<const llvm::Value *, Datum> Values;
  llvm::DenseMap<const llvm::GlobalObject *, Datum> Addresses;
  llvm::SmallVector<const llvm::Function *, 4> Running;
  ItemMemory *Mem = nullptr;
  unsigned Item = 0;
  unsigned Steps = 0;
};

} // namespace burnish

#endif
