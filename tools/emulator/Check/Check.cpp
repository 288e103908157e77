#include "Check/Check.h"
#include "Machine/Floats.h"
#include "Support.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FormatVariadic.h"

using namespace burnish;
using namespace llvm;

/// How many times the reference's limit a candidate may run, for -O0's sake.
constexpr unsigned Patience = 20;

InitialMemory Trial::initialMemory(const Program *P) const {
  InitialMemory Initial{Seed, Kind, {}};
  for (const auto &[Address, Bytes] : Blocks)
    Initial.Blocks.push_back({Address, Bytes});
  if (P)
    Initial.Blocks.push_back({address::Code, P->image()});
  return Initial;
}

/// LDS variables are laid out by each compiler, and die with the workgroup.
static bool isCompared(uint64_t Address) {
  return address::isLasting(Address) ||
         (address::inAperture(Address, address::Shared) &&
          uint32_t(Address) >= address::SharedArguments);
}

/// Leaves open each dword that depends on undef. False if no byte is left.
static bool openWhereOtherDiffers(Trial &T, Memory &First, Program &Other) {
  Memory Second(T.initialMemory(&Other));
  if (dispatch(Other, T.How, Second) != Ending::Finished)
    return false;
  for (Memory *Run : {&First, &Second})
    for (uint64_t Address : Run->storedBytes())
      if (First.readInteger(alignDown(Address, 4), 4) !=
          Second.readInteger(alignDown(Address, 4), 4))
        T.Expected[Address].State = Certainty::Open;
  return any_of(T.Expected, [](const auto &Entry) {
    return address::isLasting(Entry.first) &&
           Entry.second.State == Certainty::Known;
  });
}

void burnish::addByReference(Plan &Into, Trial T, References Reference) {
  Memory Mem(T.initialMemory(Reference[0]));
  Ending End = dispatch(*Reference[0], T.How, Mem);
  std::vector<uint64_t> Stored = Mem.storedBytes();
  if (End != Ending::Finished) {
    Into.Obstacles.insert(End == Ending::OutOfSteps
                              ? "it ran past the step limit"
                              : "it calls code that is not in the file");
  } else if (none_of(Stored, address::isLasting)) {
    Into.Obstacles.insert("it stored nothing");
  } else if (Mem.sawRace()) {
    Into.Obstacles.insert("its work-items raced");
  } else {
    for (uint64_t Address : make_filter_range(Stored, isCompared))
      T.Expected[Address].Byte = Mem.readInteger(Address, 1);
    T.IsUntyped = true;
    if (all_of(Reference.drop_front(), [&](Program *Other) {
          return openWhereOtherDiffers(T, Mem, *Other);
        }))
      Into.Trials.push_back(std::move(T));
    else
      Into.Obstacles.insert("all that it stored depends on undef");
  }
}

static Cell expectedCell(const Trial &T, const InitialMemory &Initial,
                         uint64_t Address) {
  if (auto Found = T.Expected.find(Address); Found != T.Expected.end())
    return Found->second;
  Cell Untouched;
  Initial.read(Address, &Untouched.Byte, 1);
  return Untouched;
}

static uint64_t expectedInteger(const Trial &T, const InitialMemory &Initial,
                                uint64_t Address, unsigned Size) {
  uint64_t Value = 0;
  for (unsigned I = 0; I < Size; ++I)
    Value |= uint64_t(expectedCell(T, Initial, Address + I).Byte) << 8 * I;
  return Value;
}

/// Memory has no types. But arithmetic gives one NaN only, which integers are
/// unlikely to hit, so a difference between it and another NaN is excused.
static bool bothAreNaN(const Trial &T, Memory &Actual, uint64_t Address) {
  return any_of(std::array{2U, 4U, 8U}, [&](unsigned Size) {
    FloatFormat F{8 * Size};
    uint64_t Start = alignDown(Address, Size);
    uint64_t A = expectedInteger(T, Actual.initial(), Start, Size),
             B = Actual.readInteger(Start, Size);
    return F.isNaN(A) && F.isNaN(B) &&
           (F.magnitude(A) == F.nan() || F.magnitude(B) == F.nan());
  });
}

static bool isRight(const Trial &T, Memory &Actual, uint64_t Address) {
  Cell Expected = expectedCell(T, Actual.initial(), Address);
  if (Expected.State == Certainty::Known)
    return Expected.Byte == Actual.readInteger(Address, 1) ||
           (T.IsUntyped && bothAreNaN(T, Actual, Address));
  // A later store may have overwritten part of the NaN.
  for (unsigned I = 1; I < Expected.NaNSize; ++I)
    if (Cell Later = T.Expected.lookup(Address + I);
        Later.State != Certainty::AnyNaN || Later.NaNSize)
      return true;
  return !Expected.NaNSize ||
         FloatFormat{8U * Expected.NaNSize}.isNaN(
             Actual.readInteger(Address, Expected.NaNSize));
}

std::string burnish::explainStore(const Trial &T, Memory &Actual,
                                  uint64_t Address) {
  Address = alignDown(Address, 4);
  return formatv("at {0:x}: expected {1:x8}, got {2:x8}", Address,
                 expectedInteger(T, Actual.initial(), Address, 4),
                 Actual.readInteger(Address, 4));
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
  std::vector<uint64_t> Addresses = Actual.storedBytes();
  append_range(Addresses, make_first_range(T.Expected));
  sort(Addresses);
  Addresses.erase(unique(Addresses), Addresses.end());
  for (uint64_t Address : make_filter_range(Addresses, isCompared))
    if (!isRight(T, Actual, Address))
      return T.Explain(T, Actual, Address);
  return std::nullopt;
}

Verdict burnish::check(const Plan &P, Program &Candidate) {
  Verdict V;
  V.SawUndefined = P.SawUndefined;
  if (P.Trials.empty()) {
    V.Status = Verdict::Unchecked;
    V.Detail = join(P.Obstacles, ", or ");
  }
  StringSet<> Entries;
  for (const Trial &T : P.Trials) {
    Entries.insert(T.How.Entry);
    try {
      if (std::optional<std::string> Fault = findFault(T, Candidate)) {
        V.Status = Verdict::Mismatch;
        V.Detail = *Fault;
        break;
      }
    } catch (
        const Unsupported &Problem) { // A later trial may yet show a fault.
      V.Status = Verdict::Unchecked;
      V.Detail = Problem.what();
    }
  }
  for (StringRef Entry : Entries.keys())
    V.Coverage += Candidate.coverage(*Candidate.find(Entry)) / Entries.size();
  return V;
}
