#include "Check/Check.h"
#include "Machine/Floats.h"
#include "Support.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Function.h"

using namespace burnish;
using namespace llvm;

/// How many times the reference's limit a candidate may run, for -O0's sake.
constexpr unsigned Patience = 40;

/// Memory has no types. But arithmetic gives one NaN only, which integers are
/// unlikely to hit, so a difference between it and another NaN is excused.
static bool bothAreNaN(const Trial &T, Memory &Actual, uint64_t Address) {
  return any_of(std::array{2U, 4U, 8U}, [&](unsigned Size) {
    FloatFormat F{8 * Size};
    uint64_t Start = alignDown(Address, Size);
    uint64_t A = T.expectedInteger(Actual.initial(), Start, Size),
             B = Actual.readInteger(Start, Size);
    return F.isNaN(A) && F.isNaN(B) &&
           (F.magnitude(A) == F.nan() || F.magnitude(B) == F.nan());
  });
}

static bool isRight(const Trial &T, Memory &Actual, uint64_t Address) {
  return satisfies(
             Address,
             [&](uint64_t At) { return T.expectedCell(Actual.initial(), At); },
             [&](uint64_t At) { return Actual.readInteger(At, 1); }) ||
         (T.IsUntyped && bothAreNaN(T, Actual, Address));
}

/// Describes the first fault of a run, if it has one.
static std::optional<std::string> findFault(const Trial &T,
                                            Program &Candidate) {
  Memory Actual(T.initialMemory(&Candidate));
  Launch How = T.How;
  How.StepLimit *= Patience;
  if (Ending End = dispatch(Candidate, How, Actual); End != Ending::Finished)
    return End == Ending::OutOfSteps
               ? "the code does not end, although the reference does"
               : "the code jumps out of the program";
  std::optional<uint64_t> FirstWrong;
  auto Compare = [&](uint64_t Address) {
    if (address::isCompared(Address) &&
        (!FirstWrong || Address < *FirstWrong) && !isRight(T, Actual, Address))
      FirstWrong = Address;
  };
  for_each(make_first_range(T.Expected), Compare);
  for (uint64_t Address : Actual.storedBytes())
    if (!T.Expected.contains(Address))
      Compare(Address);
  if (!FirstWrong)
    return std::nullopt;
  return T.Explain(T, Actual, *FirstWrong);
}

Verdict burnish::check(const Subject &S, const Plan &P, Program &Candidate) {
  Verdict V;
  V.SawUndefined = P.SawUndefined;
  if (P.Trials.empty()) {
    V.Status = Verdict::Unchecked;
    V.Detail = join(P.Obstacles, ", or ");
  }
  for (const Trial &T : P.Trials) {
    try {
      if (std::optional<std::string> Fault = findFault(T, Candidate)) {
        V.Status = Verdict::Mismatch;
        V.Detail = *Fault;
        break;
      }
    } catch (const MachineFault &Fault) {
      V.Status = Verdict::Mismatch;
      V.Detail = Fault.what();
      break;
    } catch (const Unsupported &Problem) {
      // A later trial may yet show a fault.
      V.Status = Verdict::Unchecked;
      V.Detail = Problem.what();
    }
  }
  for (const Function *Entry : S.entries())
    V.Coverage += Candidate.coverage(*Candidate.find(Entry->getName()));
  V.Coverage /= S.entries().size();
  return V;
}
