#include "Check/Judge.h"
#include "Check/Expectation.h"
#include "Machine/Elements.h"
#include "Support.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Function.h"

using namespace burnish;
using namespace llvm;

/// A shader has as many rows as its wave has lanes.
static bool planDependsOnTarget(const Subject &S) {
  try {
    return S.IsShader || GroupEvaluator(*S.entries().front()).dependsOnTarget();
  } catch (const Unsupported &) {
    return true;
  }
}

Judge::Judge(const Subject &S, uint64_t Seed, References Reference)
    : S(S), Seed(Seed), Reference(Reference),
      DependsOnTarget(Reference.empty() && planDependsOnTarget(S)) {}

Judge::Basis Judge::byReference() const {
  try {
    if (S.Kernel)
      return planKernel(S, Seed, Reference);
    return S.IsShader ? planShader(S, Seed, Reference)
                      : planFunction(S, Seed, Reference);
  } catch (const Unsupported &Problem) {
    return Verdict{Verdict::Unchecked, Problem.what()};
  }
}

Judge::Basis Judge::byEvaluation(WaveTarget Target) const {
  try {
    if (!S.Kernel && !S.IsShader)
      return planFunction(S, Seed, Target);
    // Machine code gets past what stops the evaluator, such as a branch on an
    // approximate result.
    Plan P =
        S.Kernel ? planKernel(S, Seed, Target) : planShader(S, Seed, Target);
    if (P.Trials.empty())
      return Verdict{Verdict::NeedsReference, join(P.Obstacles, ", or "), 0,
                     P.SawUndefined};
    return P;
  } catch (const Unsupported &Problem) {
    return Verdict{Verdict::NeedsReference, Problem.what()};
  }
}

const Judge::Basis &Judge::basisFor(const Program &Candidate) {
  const Function &Entry = *S.entries().front();
  WaveTarget Target;
  Target.WaveSize =
      waveSizeOf(Candidate, Entry.getName(),
                 Entry.getFnAttribute("target-features").getValueAsString());
  Target.Generation = Candidate.generation();
  Target.HasUnsignedZeroBytes = hasUnsignedZeroBytes(Candidate.cpu());
  WaveTarget Key = DependsOnTarget ? Target : WaveTarget();
  auto [Found, IsNew] = Bases.try_emplace(
      {Key.WaveSize, Key.Generation, Key.HasUnsignedZeroBytes});
  if (IsNew)
    Found->second = Reference.empty() ? byEvaluation(Target) : byReference();
  return Found->second;
}

Verdict Judge::verdictOn(Program &Candidate) {
  const Basis &Found = basisFor(Candidate);
  if (const auto *Trials = std::get_if<Plan>(&Found))
    return check(S, *Trials, Candidate);
  return std::get<Verdict>(Found);
}
