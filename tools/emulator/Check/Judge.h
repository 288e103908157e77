// Chooses the reference of a subject, and checks each build of it.

#ifndef BURNISH_EMULATOR_CHECK_JUDGE_H
#define BURNISH_EMULATOR_CHECK_JUDGE_H

#include "Check/Check.h"
#include <variant>

namespace burnish {

class Judge {
public:
  /// With no \p Reference, the IR is the reference.
  Judge(const Subject &S, uint64_t Seed, References Reference);

  Verdict verdictOn(Program &Candidate);

private:
  /// A plan, or the verdict on every build if there is none.
  using Basis = std::variant<Plan, Verdict>;

  Basis byReference() const;
  Basis byEvaluation(WaveTarget Target) const;
  const Basis &basisFor(const Program &Candidate);

  const Subject &S;
  uint64_t Seed;
  References Reference;
  bool DependsOnTarget;
  /// By wave size and generation, as far as they matter.
  std::map<std::tuple<unsigned, unsigned, bool>, Basis> Bases;
};

} // namespace burnish

#endif
