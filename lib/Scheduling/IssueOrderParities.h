// Which values need odd VGPRs, and which even ones.

#ifndef BURNISH_SCHEDULING_ISSUEORDERPARITIES_H
#define BURNISH_SCHEDULING_ISSUEORDERPARITIES_H

#include "Hardware/AMDGPU.h"
#include "llvm/ADT/SmallVector.h"
#include <optional>

namespace burnish {

/// Classes of values whose registers must be of equal or of unequal parity.
class Parities {
public:
  explicit Parities(unsigned ValueCount);

  /// Makes the two values of each pair differ, or else changes nothing.
  bool separate(ArrayRef<std::pair<unsigned, unsigned>> Pairs);
  /// Whether the register of \p Value must be odd, if that is decided.
  std::optional<bool> isOdd(unsigned Value) const;
  /// Has no effect if it is.
  void decide(unsigned Value, bool IsOdd);

private:
  /// The leader of a value's class, and whether the two differ.
  struct Link {
    unsigned To;
    bool Differs;
  };
  Link find(unsigned Value) const;
  unsigned even() const { return Links.size() - 1; }

  SmallVector<Link> Links;
};

} // namespace burnish

#endif
