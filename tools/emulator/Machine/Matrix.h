// Matrix products, dense and sparse: which lane holds which element.

#ifndef BURNISH_EMULATOR_MACHINE_MATRIX_H
#define BURNISH_EMULATOR_MACHINE_MATRIX_H

#include "Machine/Elements.h"
#include "llvm/ADT/ArrayRef.h"
#include <vector>

namespace burnish {

/// The elements that each lane holds, lane after lane.
using LaneElements = std::vector<F64>;
/// The rows of the left factor or the columns of the right one, block by block.
using Lines = std::vector<F64>;

struct Factor {
  ElementType Type;
  /// How many elements a lane holds.
  unsigned Depth = 0;
  /// Lane L is read from lane (L + Turn) % Period + First.
  unsigned Turn = 0, Period = Wave::MaxLanes, First = 0;
};

/// The three fields of an MFMA, which each kind of it reads in its own way.
struct MatrixFields {
  unsigned Cbsz = 0, Abid = 0, Blgp = 0;
};

class MatrixProduct {
public:
  /// \p Name is a mnemonic, or that of an intrinsic. The sizes are what a lane
  /// has of each factor.
  static std::optional<MatrixProduct> find(llvm::StringRef Name,
                                           bool HasUnsignedZero,
                                           unsigned LeftBits,
                                           unsigned RightBits, MatrixFields F);

  unsigned resultsInLane(unsigned WaveSize) const {
    return Blocks * Size * Size / WaveSize;
  }
  /// gfx11 gives each 16-bit result a register of its own.
  bool spreadsResults() const { return Layout == Gfx11 && Result.Bits == 16; }

  /// \p Indices has the register of each lane that places a sparse factor.
  Lines rows(const LaneElements &A, llvm::ArrayRef<U32> Indices) const;
  Lines columns(const LaneElements &B) const;
  /// Adds the product of \p A and \p B to \p Sums.
  void accumulate(const Lines &A, const Lines &B, LaneElements &Sums,
                  unsigned WaveSize) const;

  Factor Left, Right;
  ElementType Result;
  bool IsSparse = false;
  /// Which of the sets of indices in a register is meant.
  unsigned IndexSet = 0;
  /// Bits 0 to 2 negate the left factor, the right one and the addend.
  unsigned Negates = 0;
  /// The bits of a factor that count.
  U64 FactorMask = ~U64(0);

private:
  bool takeFields(MatrixFields F, bool ChoosesFormats);
  /// Calls \p Visit with the line, group and lane of each share of a factor.
  template <typename Body>
  void forEachShare(const Factor &F, unsigned Groups, Body Visit) const;
  /// Where an element of the right factor lies in its column.
  unsigned placeInColumn(unsigned Group, unsigned Index) const;
  /// The row of a result, counted through all blocks.
  unsigned rowOf(unsigned Lane, unsigned Index, unsigned WaveSize) const;

  enum { Cdna, Gfx11, Gfx12 } Layout = Cdna;
  /// Each block multiplies Size x Length by Length x Size.
  unsigned Size = 0, Length = 0, Blocks = 1;
};

} // namespace burnish

#endif
