// Trials whose outcome is what other machine code leaves in memory.

#include "Check/Plan.h"
#include "llvm/Support/MathExtras.h"

using namespace burnish;
using namespace llvm;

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
    // A register that the reference fails to keep must be kept all the same.
    for (uint64_t Address : make_filter_range(Stored, address::isCompared))
      if (!Call::isClobber(Address))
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
