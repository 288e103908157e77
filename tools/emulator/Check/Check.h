// Runs the machine code of one subject, and compares it with a reference.

#ifndef BURNISH_EMULATOR_CHECK_CHECK_H
#define BURNISH_EMULATOR_CHECK_CHECK_H

#include "Check/Plan.h"

namespace burnish {

struct Verdict {
  enum StatusType { Match, Mismatch, Unchecked, NeedsReference };
  StatusType Status = Match;
  std::string Detail;
  /// The share of the code that ran.
  double Coverage = 0;
  /// Whether the IR was undefined, or stored poison, for some input.
  bool SawUndefined = false;
};

Verdict check(const Subject &S, const Plan &P, Program &Candidate);

} // namespace burnish

#endif
