// The helpers of td/Combiners/Vector/Pairs.td.

#ifndef BURNISH_COMBINERS_VECTOR_PAIRS_H
#define BURNISH_COMBINERS_VECTOR_PAIRS_H

#include "Core/CombineContext.h"
#include "Core/FieldSources.h"

namespace burnish {

bool matchRejoinedHalves(CombineContext &C, VReg Dst, Register &Word);
/// \p Word as two lanes of 16 bits.
bool matchHighHalfOfWord(CombineContext &C, VReg Dst, Register &Word);
Register buildAsPair(CombineContext &C, VReg Word);

bool isCheaperAsOneOperation(CombineContext &C, VReg Dst);
Register buildPackedOperation(CombineContext &C, VReg Dst);

/// Whether two phis get, each way, the halves of one word or two constants.
bool arePhisOfWords(CombineContext &C, VReg Low, VReg High);
void replaceWithPairPhi(CombineContext &C, VReg Low, VReg High);

/// A field that lies within a byte, plus a constant.
struct SmallInteger {
  Field Bits;
  bool IsSigned = false;
  int Addend = 0;
};
using SmallIntegers = std::array<SmallInteger, 2>;

/// Whether two halves that only \p Root needs are such integers, and are
/// cheaper to convert together.
bool matchSmallIntegers(CombineContext &C, const MachineInstr &Root, VReg Low,
                        VReg High, SmallIntegers &Pair);
bool matchSmallIntegers(CombineContext &C, VReg Dst, SmallIntegers &Pair);
Register buildSmallIntegers(CombineContext &C, const SmallIntegers &Pair);

bool isCheaperAsMix(CombineContext &C, VReg Dst);
bool isCheaperRoundedTogether(CombineContext &C, VReg Dst);

/// Finds a rounding that, like that to \p Dst, is only stored, and later.
bool findRoundingToShare(CombineContext &C, VReg Dst, Register &Earlier);
void roundTogether(CombineContext &C, VReg Earlier, VReg Later);

/// For \p Dst, which is the widened half \p Wide with \p Other.
bool isCheaperWidenedByMix(CombineContext &C, VReg Dst, VReg Wide, VReg Other);

} // namespace burnish

#endif
