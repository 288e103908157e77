// One lane's access to memory, through a pointer or a buffer.

#ifndef BURNISH_EMULATOR_EVALUATOR_ACCESSES_H
#define BURNISH_EMULATOR_EVALUATOR_ACCESSES_H

#include "Evaluator/Encoding.h"
#include "Evaluator/Execution.h"
#include "llvm/IR/Instructions.h"

namespace burnish {

struct Location {
  uint64_t Address = 0;
  /// So many bytes are in a buffer's range. Past the second number, they read
  /// as zero and are not written. Between the two, that is open.
  uint64_t Inside = ~uint64_t(0), Doubtful = ~uint64_t(0);
  bool IsInvariant = false;
  /// LLVM keeps helper lanes out of stores to buffers and images only.
  bool IsOpenToHelpers = false;
};

/// These throw Undefined unless \p Size bytes can be reached.
Location locate(const WaveState &Wave, const Scalar &Pointer,
                unsigned AddressSpace, uint64_t Size, llvm::Align Alignment);
Location locateInBuffer(const WaveState &Wave, const llvm::APInt &Descriptor,
                        std::optional<uint64_t> Index, uint64_t Offset,
                        uint64_t Size);

void readCells(WaveState &Wave, unsigned Lane, const Location &From,
               llvm::MutableArrayRef<Cell> Bytes);
/// \p Family is as for GroupMemory.
void writeCells(WaveState &Wave, unsigned Lane, const Location &To,
                uint64_t Offset, llvm::ArrayRef<Cell> Bytes,
                uint8_t Family = 0);
void loadValue(WaveState &Wave, unsigned Lane, const Location &From,
               const Encoding &Form, llvm::MutableArrayRef<Scalar> Value);
void storeValue(WaveState &Wave, unsigned Lane, const Location &To,
                const Encoding &Form, llvm::ArrayRef<Scalar> Value);
/// Fills the lane's slot of the LDS that operand 1 points at.
void copyToShared(Execution &X, unsigned Lane, const Location &From,
                  uint64_t Size, int64_t Offset);
/// Makes \p Pointers point at copies of what they point at.
void passByValue(Execution &X, const llvm::Argument &Parameter, View Pointers);

/// The operation that an intrinsic names.
std::optional<llvm::AtomicRMWInst::BinOp> atomicOperation(llvm::StringRef Verb);
/// What an atomic update makes of two scalars of type \p T.
Scalar combine(llvm::AtomicRMWInst::BinOp Operation, llvm::Type *T,
               const Scalar &Old, const Scalar &Data);

/// An atomic update. With no operation it is a compare-and-swap.
class AtomicUpdate {
public:
  AtomicUpdate(const llvm::Instruction &I, llvm::Type *T,
               std::optional<llvm::AtomicRMWInst::BinOp> Operation);

  uint64_t size() const { return Form.size(); }
  /// Gives the lane the old value, and success too if its result has room.
  void apply(Execution &X, unsigned Lane, const Location &At,
             llvm::ArrayRef<Scalar> Data, const Scalar &Expected) const;

private:
  Encoding Form;
  llvm::Type *Element;
  std::optional<llvm::AtomicRMWInst::BinOp> Operation;
  bool IsRead;
};

} // namespace burnish

#endif
