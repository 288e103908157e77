// What images and attributes hold, and where texels and exports land. The
// interpreter and the IR evaluator have to agree on this.

#ifndef BURNISH_EMULATOR_MACHINE_SURFACES_H
#define BURNISH_EMULATOR_MACHINE_SURFACES_H

#include "Machine/Floats.h"
#include "Memory.h"
#include "Support.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

namespace burnish {

/// Starts the hash of an image access. Modifiers and descriptors are mixed in.
inline uint64_t hashImageMnemonic(llvm::StringRef Name) {
  uint64_t Hash = 0;
  // A level or a bias of zero may be dropped along with its part of the name.
  for (llvm::StringRef Word : llvm::split(Name, '_'))
    if (!llvm::is_contained({"mip", "l", "lz", "b", "o"}, Word))
      Hash = mix(Hash, Word.size() << 8 | Word[0]);
  return Hash;
}

/// What a coordinate adds to that hash.
inline uint64_t hashCoordinate(unsigned Index, uint32_t Word, unsigned Width) {
  FloatFormat Format{Width};
  if (Format.magnitude(Word) == Format.nan())
    Word = Format.nan();
  return Word ? mix(Index, Word) : 0;
}

/// A float in [0, 1) keeps later arithmetic meaningful.
inline uint32_t channelOfTexel(uint64_t Texel, unsigned Channel,
                               unsigned Width) {
  return FloatFormat{Width}.fromReal(F64(mix(Texel, Channel) >> 40) /
                                     (1 << 24));
}
inline bool failsToFetch(uint64_t Texel) { return Texel % 4 == 0; }
inline uint64_t addressOfTexel(uint64_t Texel) {
  return address::Texels + (Texel >> 20 << 4);
}

/// Where a target's rows of 16 bytes start, the first work-item's being row 1.
/// An export with other flags lands elsewhere, so that they are compared too.
inline uint64_t addressOfExport(llvm::StringRef Target, bool IsDone,
                                bool HasValidMask, bool IsCompressed) {
  uint64_t Hash = llvm::xxh3_64bits(Target);
  for (bool Flag : {IsDone, HasValidMask, IsCompressed})
    Hash = mix(Hash, Flag);
  return address::Exports + ((Hash & 0xffff) << 16);
}

enum Coefficient { P0, P10, P20 };

/// \p Name is such as "attr0.x".
inline F32 coefficientOfAttribute(llvm::StringRef Name, uint32_t Primitive,
                                  unsigned Which) {
  return F32(mix(llvm::xxh3_64bits(Name) + Primitive, Which) >> 40) / (1 << 24);
}

} // namespace burnish

#endif
