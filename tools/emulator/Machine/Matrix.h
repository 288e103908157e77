// Dense matrix products, MFMA and WMMA: which lane holds which element.

#ifndef BURNISH_EMULATOR_MACHINE_MATRIX_H
#define BURNISH_EMULATOR_MACHINE_MATRIX_H

#include "Machine/Instruction.h"
#include "Machine/Operation.h"
#include "llvm/ADT/APFloat.h"
#include <vector>

namespace burnish {

/// The 8-bit floats of gfx942 have another bias and no negative zero.
inline bool hasUnsignedZeroBytes(llvm::StringRef Cpu) {
  return Cpu.starts_with("gfx94");
}
const llvm::fltSemantics &byteFormat(bool IsBf8, bool HasUnsignedZero);

struct MatrixElement {
  unsigned Bits = 0;
  /// Null for an integer.
  const llvm::fltSemantics *Format = nullptr;
  bool IsSigned = true;

  F64 toReal(U64 X) const;
  U64 fromReal(F64 X, bool Clamp) const;
};

/// The elements that each lane holds, lane after lane.
using LaneElements = std::vector<F64>;

class MatrixProduct {
public:
  /// \p Name is a mnemonic, or that of an intrinsic. Each lane has \p
  /// FactorBits bits of either factor.
  static std::optional<MatrixProduct>
  find(llvm::StringRef Name, llvm::StringRef Cpu, unsigned FactorBits);

  unsigned factorsInLane() const { return Depth; }
  unsigned resultsInLane(unsigned WaveSize) const {
    return Blocks * Size * Size / WaveSize;
  }
  /// gfx11 gives each 16-bit result a register of its own.
  bool spreadsResults() const { return Layout == Gfx11 && Result.Bits == 16; }
  /// Adds the product of \p A and \p B to \p Sums.
  void accumulate(const LaneElements &A, const LaneElements &B,
                  LaneElements &Sums, unsigned WaveSize) const;

  MatrixElement Left, Right, Result;

private:
  /// The row of a result, counted through all blocks.
  unsigned rowOf(unsigned Lane, unsigned Index, unsigned WaveSize) const;

  enum { Cdna, Gfx11, Gfx12 } Layout = Cdna;
  unsigned Size = 0, Blocks = 1;
  /// A row of a factor has Depth elements in each of Groups lanes.
  unsigned Depth = 0, Groups = 0;
};

} // namespace burnish

#endif
