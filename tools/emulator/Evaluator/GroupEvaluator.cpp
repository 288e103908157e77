#include "Evaluator/GroupEvaluator.h"
#include "Evaluator/Encoding.h"
#include "Evaluator/Lockstep.h"
#include "Support.h"
#include "llvm/IR/Function.h"

using namespace burnish;
using namespace llvm;

/// Each run may find reads that the next has to leave open.
constexpr unsigned MaxRunsForRaces = 3;

GroupEvaluator::GroupEvaluator(const Function &Entry)
    : Code(std::make_unique<Routines>(Entry)) {}

GroupEvaluator::~GroupEvaluator() = default;

bool GroupEvaluator::dependsOnTarget() const { return Code->DependsOnTarget; }

/// Also finds where the implicit arguments start.
static std::vector<std::vector<Datum>>
readKernelArguments(const Function &Kernel, GroupState &Group) {
  const DataLayout &Layout = Kernel.getDataLayout();
  std::vector<std::vector<Datum>> Values;
  uint64_t Address = address::Arguments;
  for (const Argument &A : Kernel.args()) {
    Type *T = A.hasByRefAttr() ? A.getParamByRefType() : A.getType();
    Address = alignTo(
        Address, Layout.getValueOrABITypeAlignment(
                     A.hasByRefAttr() ? A.getParamAlign() : MaybeAlign(), T));
    Datum Value = filled(A.getType(), Layout);
    if (A.hasByRefAttr()) {
      Value[0].Bits = Address;
    } else {
      Encoding Form(T, Layout);
      std::vector<Cell> Bytes(Form.size());
      Group.Mem.peek(Address, Bytes);
      Form.decode(Bytes, Value);
    }
    Values.push_back({Value});
    Address += Layout.getTypeAllocSize(T);
  }
  Group.ImplicitArguments = alignTo(Address, 8);
  return Values;
}

static void runGroup(Routines &Code, GroupState Group, unsigned NumItems) {
  std::vector<std::vector<Datum>> Read;
  ArrayRef<std::vector<Datum>> Arguments = Group.Start.Arguments;
  if (Code.Entry.getCallingConv() == CallingConv::AMDGPU_KERNEL)
    Arguments = Read = readKernelArguments(Code.Entry, Group);
  if (Arguments.size() != Code.Entry.arg_size())
    throw Unsupported("an entry that was given no arguments");
  Group.StepLimit = Group.Result.Steps + Group.How.StepLimit;
  unsigned WaveSize = Group.Start.Target.WaveSize;
  // A wave that ends leaves its frames to the next.
  std::vector<std::unique_ptr<Lockstep>> AtBarrier;
  for (unsigned First = 0; First < NumItems; First += WaveSize) {
    auto Wave = std::make_unique<Lockstep>(
        Code, Group, First, std::min(WaveSize, NumItems - First), Arguments);
    if (Wave->run())
      AtBarrier.push_back(std::move(Wave));
  }
  for (Group.Mem.synchronizeGroup(); !AtBarrier.empty();
       Group.Mem.synchronizeGroup()) {
    for (std::unique_ptr<Lockstep> &Wave : AtBarrier)
      if (!Wave->run())
        Wave.reset();
    erase(AtBarrier, nullptr);
  }
}

GroupOutcome GroupEvaluator::run(const Launch &How, const GroupStart &Start,
                                 const InitialMemory &Initial) {
  unsigned NumItems = How.GroupSize[0] * How.GroupSize[1] * How.GroupSize[2];
  if (NumItems > 1024)
    throw Unsupported("more than 1024 work-items in a group");
  Contention Contended;
  for (unsigned Run = 1;; ++Run) {
    GroupMemory Mem(Initial, Code->Variables, Contended, NumItems,
                    Start.Target.WaveSize);
    GroupOutcome Result;
    Result.Returned.resize(NumItems);
    for (const Extent &Id : How.Groups)
      runGroup(*Code, {How, Start, Code->Variables, Mem, Result, Id}, NumItems);
    if (Result.Culprits.empty() && Mem.racer()) {
      if (Run < MaxRunsForRaces)
        continue;
      Result.Obstacle = "its work-items raced";
      Result.Culprits = {*Mem.racer()};
    }
    sort(Result.Culprits);
    Result.Culprits.erase(unique(Result.Culprits), Result.Culprits.end());
    if (Result.Culprits.empty())
      Result.Stored = Mem.stores();
    Result.SawUndefined |= any_of(Result.Stored, [](const auto &Entry) {
      return Entry.second.State == Certainty::Poison;
    });
    return Result;
  }
}
